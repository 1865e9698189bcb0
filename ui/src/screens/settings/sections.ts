// The pages of Settings. A page is a component made of `Section`s, and a row here.
import type { Component } from "svelte";

import Appearance from "./Appearance.svelte";

// prettier-ignore
export const sections: { id: string; title: string; component: Component }[] = [
  { id: "appearance", title: "Appearance", component: Appearance },
];
