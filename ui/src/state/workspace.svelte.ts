// The open project and run, which the route names.
import { api, type Project, type ProjectSummary, type Run, type Workspace } from "$/api";

import { type Query, query } from "./data.svelte";
import { route, setParams } from "./router.svelte";

const LAST_PROJECT = "project";

let loaded: Query<Workspace & { asked: string }>;

const asked = (): string => `${route.text("project")} ${route.text("run")}`;

/** Called once, by the shell. */
export function loadWorkspace(): Query<Workspace> {
  const lastProject = Number(localStorage.getItem(LAST_PROJECT));
  loaded = query(async () => ({
    asked: asked(),
    ...(await api.workspace(route.number("project") ?? lastProject, route.number("run") ?? null)),
  }));
  $effect(() => {
    const project = workspace.settled && loaded.value?.project;
    if (!project || project.id === route.number("project")) return;
    // From here on, an import into another project does not take the window away from this one.
    setParams({ project: project.id });
  });
  $effect(() => localStorage.setItem(LAST_PROJECT, route.text("project") ?? String(lastProject)));
  return loaded;
}

export const workspace = {
  get projects(): ProjectSummary[] {
    return loaded.value?.projects ?? [];
  },
  /** Screens are shown only while there is a project, and are set up afresh for another. */
  get project(): Project {
    return loaded.value?.project ?? { id: 0, name: "" };
  },
  /** The one that the route names, or else the latest. `undefined` in a project without runs. */
  get run(): Run | undefined {
    return loaded.value?.run ?? undefined;
  },
  /** As `run`, but it changes in the same moment as the route's other parameters. */
  get runId(): number | undefined {
    return (workspace.settled ? undefined : route.number("run")) ?? workspace.run?.id;
  },
  get earlierRun(): number | undefined {
    return loaded.value?.earlier_run ?? undefined;
  },
  get laterRun(): number | undefined {
    return loaded.value?.later_run ?? undefined;
  },
  /** How many runs are newer than the open one. */
  get laterRuns(): number {
    return loaded.value?.later_runs ?? 0;
  },
  /** False for the moment between a change of route and the answer for it. */
  get settled(): boolean {
    return loaded.value?.asked === asked();
  },
};
