import type { WatchEvent } from "$/api";
import { count } from "$/lib/format";
import { go } from "$/state/router.svelte";
import { toast, toastError } from "$/state/toasts.svelte";

/** Tells of a run from a watched folder, and leaves the user where they are. */
export function announce(event: WatchEvent): void {
  if (event.kind === "not_imported") return toastError(`A watched run was not imported. ${event.cause}`);
  const { project, run } = event.imported;
  toast(`New run in ${project.name}: ${count(run.counts.passed)} passed, ${count(run.counts.failed)} failed`, {
    title: "Open",
    run: () => go("triage", { project: project.id, run: run.id }),
  });
}
