// The pages of Settings. A page is a component made of `Section`s, and a row here.
import type { Component } from "svelte";

import AiSettingsPage from "$/screens/ai/AiSettingsPage.svelte";
import AiUsagePage from "$/screens/ai/AiUsagePage.svelte";
import DataSettings from "$/screens/data/DataSettings.svelte";
import WatchedFolders from "$/screens/data/WatchedFolders.svelte";
import GateSettings from "$/screens/gate/GateSettings.svelte";

import Analysis from "./Analysis.svelte";
import Appearance from "./Appearance.svelte";
import Decisions from "./Decisions.svelte";
import Owners from "./Owners.svelte";
import Project from "./Project.svelte";
import Rules from "./Rules.svelte";

// prettier-ignore
export const sections: { id: string; title: string; component: Component }[] = [
  { id: "project", title: "Project", component: Project },
  { id: "analysis", title: "Analysis", component: Analysis },
  { id: "rules", title: "Rules", component: Rules },
  { id: "owners", title: "Owners", component: Owners },
  { id: "gate", title: "Gate", component: GateSettings },
  { id: "ai", title: "AI-assisted mode", component: AiSettingsPage },
  { id: "ai-usage", title: "AI usage", component: AiUsagePage },
  { id: "watched", title: "Watched folders", component: WatchedFolders },
  { id: "data", title: "Data", component: DataSettings },
  { id: "decisions", title: "Audit trail", component: Decisions },
  { id: "appearance", title: "Appearance", component: Appearance },
];
