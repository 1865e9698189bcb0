// Verdict files, bundles and backups, for Settings and the palette.
import { api } from "$/api";
import { plural } from "$/lib/format";
import { confirm } from "$/state/dialogs";
import { go } from "$/state/router.svelte";
import { runTask } from "$/state/task.svelte";
import { toast } from "$/state/toasts.svelte";
import { workspace } from "$/state/workspace.svelte";

import { withPicked, withSavePath } from "./files";

const BUNDLE_EXTENSION = ".faultline";

export const exportVerdicts = (): Promise<unknown> =>
  withSavePath("Export verdicts", "faultline-verdicts.jsonl", async (path) => {
    const { added, known } = await api.exportVerdicts(workspace.project.id, path);
    toast(`Added ${plural(added, "decision")} to the file${known ? `, which had ${known} already` : ""}`);
  });

export const importVerdicts = (): Promise<unknown> =>
  withPicked("Import verdicts", "file", async (path) => {
    const { added } = await runTask("Importing verdicts", () => api.importVerdicts(workspace.project.id, path));
    toast(added ? `Took in ${plural(added, "new decision")}` : "The file has nothing new");
  });

export const exportBundle = (): Promise<unknown> =>
  withSavePath("Export project", `${workspace.project.name}${BUNDLE_EXTENSION}`, async (path) => {
    const { runs, left_out } = await runTask("Exporting the project", () =>
      api.exportBundle(workspace.project.id, path),
    );
    const without = left_out ? `, without ${plural(left_out, "attachment")} that cannot be checked for secrets` : "";
    toast(`Exported ${plural(runs, "run")}${without}`);
  });

export const isBundle = (path: string): boolean => path.endsWith(BUNDLE_EXTENSION);

export async function openBundle(path: string): Promise<void> {
  const { project, runs, decisions } = await runTask("Importing the project", () => api.importBundle(path));
  go("triage", { project: project.id });
  toast(`Added ${plural(runs.added, "run")} and ${plural(decisions.added, "decision")} to ${project.name}`);
}

export const importBundle = (): Promise<unknown> => withPicked("Import a project bundle", "file", openBundle);

export const backUp = (): Promise<unknown> =>
  withSavePath("Back up", `faultline-${new Date().toISOString().slice(0, 10)}.db`, async (path) => {
    await runTask("Backing up", () => api.backUp(path));
    toast("Backed up every project");
  });

export const restore = (): Promise<unknown> =>
  withPicked("Restore a backup", "file", async (path) => {
    const message =
      "Every project is replaced by the backup's. What is here now is kept in a file beside the database.";
    if (!(await confirm({ title: "Restore this backup?", message, action: "Restore" }))) return;
    toast(`Restored. What was here before is in ${await runTask("Restoring", () => api.restore(path))}`);
  });
