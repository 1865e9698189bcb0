// The screens, in the sidebar's order. A screen is a component built on `Screen`, and a row here.
import Layers from "@lucide/svelte/icons/layers";
import SettingsIcon from "@lucide/svelte/icons/settings";
import type { Component } from "svelte";

import type { Icon } from "$/lib/icon";
import Runs from "$/screens/runs/Runs.svelte";
import Settings from "$/screens/settings/Settings.svelte";

export interface ScreenEntry {
  /** What `go` and `href` call it. */
  id: string;
  title: string;
  icon: Icon;
  keys: string;
  component: Component;
}

// prettier-ignore
export const screens: ScreenEntry[] = [
  { id: "runs", title: "Runs", icon: Layers, keys: "g r", component: Runs },
  { id: "settings", title: "Settings", icon: SettingsIcon, keys: "g s", component: Settings },
];
