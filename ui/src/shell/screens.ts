// The screens, in the sidebar's order. A screen is a component built on `Screen`, and a row here.
import ChartLine from "@lucide/svelte/icons/chart-line";
import Dices from "@lucide/svelte/icons/dices";
import FlaskConical from "@lucide/svelte/icons/flask-conical";
import Gauge from "@lucide/svelte/icons/gauge";
import GitCompare from "@lucide/svelte/icons/git-compare-arrows";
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

import { lazy } from "./lazy";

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
  { id: "overview", title: "Overview", icon: Gauge, keys: "g o", component: lazy(() => import("$/screens/overview/Overview.svelte")) },
  { id: "triage", title: "Triage", icon: ListChecks, keys: "g t", component: Triage },
  { id: "graph", title: "Graph", icon: Waypoints, keys: "g g", component: Graph },
  { id: "tests", title: "Tests", icon: FlaskConical, keys: "g e", component: Tests },
  { id: "flaky", title: "Flaky", icon: Dices, keys: "g f", component: lazy(() => import("$/screens/flaky/Flaky.svelte")) },
  { id: "trends", title: "Trends", icon: ChartLine, keys: "g n", component: lazy(() => import("$/screens/trends/Trends.svelte")) },
  { id: "compare", title: "Compare", icon: GitCompare, keys: "g c", component: lazy(() => import("$/screens/compare/Compare.svelte")) },
  { id: "runs", title: "Runs", icon: Layers, keys: "g r", component: Runs },
  { id: "ask", title: "Ask", icon: Sparkles, keys: "g a", component: Ask },
  { id: "settings", title: "Settings", icon: SettingsIcon, keys: "g s", component: Settings },
];
