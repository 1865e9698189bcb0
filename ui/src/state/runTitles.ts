import { api } from "$/api";
import { runTitle } from "$/lib/format";

import { query } from "./data.svelte";
import { workspace } from "./workspace.svelte";

export type RunTitles = (run: number) => string;

const LONGEST_NAME = 12;

/** What to call a run where room is short: its name or, where the project's names are long or repeat, its number. */
export function runTitles(): RunTitles {
  const names = query(async () => {
    const runs = await api.runs(workspace.project.id);
    const telling = new Set(runs.map(({ name }) => name).filter((name) => name.length <= LONGEST_NAME));
    return new Map(telling.size === runs.length ? runs.map(({ id, name }) => [id, name]) : []);
  });
  return (run) => runTitle(names.value?.get(run) ?? String(run));
}
