// The screens, in the sidebar's order. A screen is a component built on `Screen`, and a row here.
import FlaskConical from "@lucide/svelte/icons/flask-conical";
import Layers from "@lucide/svelte/icons/layers";
import ListChecks from "@lucide/svelte/icons/list-checks";
import SettingsIcon from "@lucide/svelte/icons/settings";
import Sparkles from "@lucide/svelte/icons/sparkles";
import Waypoints from "@lucide/svelte/icons/waypoints";
import type { Component } from "svelte";

import type { Icon } from "$/lib/icon";
import Ask from "$/screens/ai/Ask.svelte";
import Graph from "$/screens/graph/Graph.svelte";
import Runs from "$/screens/runs/Runs.svelte";
import Settings from "$/screens/settings/Settings.svelte";
import Tests from "$/screens/tests/Tests.svelte";
import Triage from "$/screens/triage/Triage.svelte";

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
  { id: "triage", title: "Triage", icon: ListChecks, keys: "g t", component: Triage },
  { id: "graph", title: "Graph", icon: Waypoints, keys: "g g", component: Graph },
  { id: "tests", title: "Tests", icon: FlaskConical, keys: "g e", component: Tests },
  { id: "runs", title: "Runs", icon: Layers, keys: "g r", component: Runs },
  { id: "ask", title: "Ask", icon: Sparkles, keys: "g a", component: Ask },
  { id: "settings", title: "Settings", icon: SettingsIcon, keys: "g s", component: Settings },
];
