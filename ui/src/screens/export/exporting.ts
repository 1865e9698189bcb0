import { api, type TrendFilter, type TrendStep } from "$/api";
import { copy } from "$/lib/clipboard";
import { openDialog } from "$/state/dialogs";

export async function exportReport(period?: TrendFilter, step?: TrendStep): Promise<void> {
  await openDialog((await import("./ExportDialog.svelte")).default, { period, step });
}

export async function copyBugReport(run: number | undefined, group: number | undefined): Promise<void> {
  if (run && group) await copy(api.bugReport(run, group), "the bug report");
}
