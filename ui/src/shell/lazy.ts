import type { Component } from "svelte";

import Later from "./Later.svelte";

/** A screen whose code is read only when it is first opened. */
export const lazy =
  (load: () => Promise<{ default: Component }>): Component =>
  (internals) =>
    Later(internals, { load });
