// The models' work on runs and groups, which goes on in the host while the user does other things.
import { type AiProgress, api, type HostEvent } from "$/api";
import { plural } from "$/lib/format";
import { go } from "$/state/router.svelte";
import { toast, toastError } from "$/state/toasts.svelte";
import { workspace } from "$/state/workspace.svelte";

const POLL_MS = 250;

let open = $state.raw<AiProgress[]>([]);
let polling = false;

/** The groups that a model is on now. */
export const inProgress = (): AiProgress[] => open.filter(({ group }) => group !== null);

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

export const openAiSettings = (): void => go("settings", { section: "ai" });

export async function followWork(): Promise<void> {
  if (polling) return;
  polling = true;
  do {
    await pause();
    open = await api.aiProgress().catch(() => []);
  } while (open.length);
  polling = false;
}

/** One group goes straight to the agent. Without one, the run's open groups go up the whole ladder. */
export async function investigate(run: number, group: number | null = null): Promise<void> {
  if (!(await api.aiSettings(workspace.project.id)).enabled)
    return toast("AI-assisted mode is off for this project.", { title: "Set it up", run: openAiSettings });
  if (inProgress().some((work) => work.run === run && (group === null || work.group === group))) return;
  await api.investigate(run, group);
}

export function reportWork({ summary, error, cancelled, by_user }: HostEvent & { kind: "investigated" }): void {
  if (cancelled) return toast("Cancelled. What the model had finished is kept.");
  if (error) return toastError(error);
  if (!summary) return;
  const { groups, settled, problems, stopped } = summary;
  const more = problems.length > 1 ? `, and ${plural(problems.length - 1, "more problem")}` : "";
  if (problems.length) toastError(`The model's work had a problem: ${problems[0]}${more}.`);
  if (stopped) return toastError(`The model's work stopped, and the built-in results stand: ${stopped}.`);
  if (groups) toast(`The model decided or confirmed ${settled} of ${plural(groups, "group")}.`);
  else if (by_user) toast("No group of this run is left open.");
}
