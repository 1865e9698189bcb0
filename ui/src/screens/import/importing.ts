// Importing from the window: progress, then the newest run, and a summary where there is something to know.
import { api, type ImportRequest, type ImportSummary, type PathKind } from "$/api";
import { isBundle, openBundle } from "$/screens/data/sharing";
import { openDialog } from "$/state/dialogs";
import { go } from "$/state/router.svelte";
import { runTask } from "$/state/task.svelte";
import { toast, toastError } from "$/state/toasts.svelte";
import { workspace } from "$/state/workspace.svelte";

import ImportFailed from "./ImportFailed.svelte";
import ImportSummaryDialog from "./ImportSummaryDialog.svelte";

const POLL_MS = 100;

/** `undefined` where nothing was imported, which the user has then been told. */
function track(title: string, start: () => Promise<ImportSummary>): Promise<ImportSummary | undefined> {
  return runTask(title, async (task) => {
    task.detail = "Looking for reports…";
    task.oncancel = api.cancelImport;
    const poll = setInterval(async () => {
      const { done, current, runs, runs_done } = await api.importProgress();
      if (done === null) return;
      task.done = done;
      task.detail = runs > 1 ? `${Math.min(runs_done + 1, runs)} of ${runs}: ${current}` : current;
    }, POLL_MS);
    try {
      return await start();
    } catch (error) {
      if (task.cancelled) toast("Cancelled. Nothing was imported.");
      else void openDialog(ImportFailed, { cause: String(error) });
      return undefined;
    } finally {
      clearInterval(poll);
    }
  });
}

function showNewest(summary: ImportSummary): void {
  const newest = summary.runs
    .toSorted((one, other) => Date.parse(one.run.started_at) - Date.parse(other.run.started_at))
    .at(-1);
  if (newest) go("triage", { project: newest.project.id, run: newest.run.id });
}

export async function importPaths(paths: string[], options: Partial<ImportRequest> = {}): Promise<void> {
  if (!paths.length) return;
  if (paths.every(isBundle)) return paths.forEach((path) => openBundle(path).catch(toastError));
  // A project that was just made by hand is waiting for these.
  const waiting = workspace.projects.length > 0 && !workspace.run ? workspace.project.name : null;
  const request: ImportRequest = {
    paths,
    project: waiting,
    layout: "guess",
    attributes: {},
    rerun_of: null,
    replacing: [],
    ...options,
  };
  const summary = await track("Importing", () => api.importReports(request));
  const first = summary?.runs[0];
  if (!first) return;
  showNewest(summary);

  const redo = (change: Partial<ImportRequest>): void => void importPaths(paths, change);
  const showSummary = (): Promise<void> => openDialog(ImportSummaryDialog, { summary, redo });
  const { broken, warnings } = first.files;
  const plain =
    summary.runs.length === 1 &&
    !summary.guess &&
    !summary.cancelled &&
    !summary.refused.length &&
    !broken.length &&
    !warnings.length;
  if (!plain) return showSummary();
  const verb =
    first.change === "unchanged" ? "is already in" : first.new_project ? "starts the project" : "was added to";
  toast(`${first.run.name} ${verb} “${first.project.name}”`, { title: "Details", run: showSummary });
}

export async function chooseAndImport(kind: PathKind, options?: Partial<ImportRequest>): Promise<void> {
  await importPaths(await api.pickPaths("Open test results", kind), options);
}

export async function openSample(): Promise<void> {
  const summary = await track("Opening the sample", api.importSample);
  if (summary) showNewest(summary);
}
