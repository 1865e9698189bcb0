// Undo and redo of the verdicts, merges and splits made in this window. Older ones are undone from the audit trail.
import { type Act, api } from "$/api";

import { refresh } from "./data.svelte";
import { go, route } from "./router.svelte";
import { toast } from "./toasts.svelte";
import { workspace } from "./workspace.svelte";

/** Where in Triage an act was made. Undoing it leads back there. */
interface Place {
  run: number;
  group: number;
}

interface Step {
  project: number;
  act: string;
  title: string;
  place: Place;
}

const done: Step[] = [];
const undone: Step[] = [];

/** Confirms an act, and offers to undo it. */
export function record(act: Act, title: string, place: Place): void {
  done.push({ project: workspace.project.id, act: act.id, title, place });
  undone.length = 0;
  toast(title, { title: "Undo", run: undo });
}

async function reverse(from: Step[], to: Step[]): Promise<Step | undefined> {
  const at = from.findLastIndex(({ project }) => project === workspace.project.id);
  const [step] = at < 0 ? [] : from.splice(at, 1);
  if (!step) return undefined;
  to.push({ ...step, act: (await api.undo(step.project, step.act)).id });
  refresh();
  return step;
}

export async function undo(): Promise<void> {
  const step = await reverse(done, undone);
  if (!step) return toast("There is nothing to undo here. Earlier decisions are in the audit trail.");
  if (route.screen === "triage") go("triage", { ...step.place });
  toast(`Undone: ${step.title}`, { title: "Redo", run: redo });
}

export async function redo(): Promise<void> {
  const step = await reverse(undone, done);
  toast(step ? `Redone: ${step.title}` : "There is nothing to redo.");
}
