// The pages of Settings. A page is a component made of `Section`s, and a row here.
import type { Component } from "svelte";

import Analysis from "./Analysis.svelte";
import Appearance from "./Appearance.svelte";
import Decisions from "./Decisions.svelte";
import Project from "./Project.svelte";
import Rules from "./Rules.svelte";

// prettier-ignore
export const sections: { id: string; title: string; component: Component }[] = [
  { id: "project", title: "Project", component: Project },
  { id: "analysis", title: "Analysis", component: Analysis },
  { id: "rules", title: "Rules", component: Rules },
  { id: "decisions", title: "Audit trail", component: Decisions },
  { id: "appearance", title: "Appearance", component: Appearance },
];
