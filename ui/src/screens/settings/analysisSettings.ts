import { type AnalysisSettings, api } from "$/api";
import { refresh } from "$/state/data.svelte";
import { reanalyse } from "$/state/task.svelte";
import { toast } from "$/state/toasts.svelte";
import { workspace } from "$/state/workspace.svelte";

export async function reanalyseProject(): Promise<void> {
  await reanalyse((await api.runs(workspace.project.id)).map(({ id }) => id));
}

/** Saves a change to the settings as they now are, and applies it to the open run at once. */
export async function changeSettings(change: (saved: AnalysisSettings) => Partial<AnalysisSettings>): Promise<void> {
  const { project, run } = workspace;
  const saved = await api.analysisSettings(project.id);
  await api.saveAnalysisSettings(project.id, { ...saved, ...change(saved) });
  if (run) await api.reanalyse([run.id]);
  refresh();
  if (run) toast(`Saved, and applied to ${run.name}`, { title: "Apply to all runs", run: reanalyseProject });
  else toast("Saved");
}
