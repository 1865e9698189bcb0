// Long work that the user can follow and cancel. One task runs at a time, and the rest wait their turn.
import { api } from "$/api";

import { refresh } from "./data.svelte";
import { toast, toastError } from "./toasts.svelte";

export interface Task {
  title: string;
  detail?: string;
  /** From 0 to 1, where that is known. */
  done?: number;
  cancelled: boolean;
  oncancel?: () => unknown;
}

let current = $state<Task>();
let queue: Promise<unknown> = Promise.resolve();

export const currentTask = (): Task | undefined => current;

export function cancelTask(): void {
  if (!current) return;
  current.cancelled = true;
  current.oncancel?.();
}

/** `work` reports its progress by changing the task. */
export function runTask<T>(title: string, work: (task: Task) => Promise<T>): Promise<T> {
  const outcome = queue.then(async () => {
    current = { title, cancelled: false };
    try {
      return await work(current);
    } finally {
      current = undefined;
      refresh();
    }
  });
  queue = outcome.catch(() => undefined);
  return outcome;
}

/** Resolves to whether it got through all of `steps`. */
export function runSteps<Step>(title: string, steps: Step[], work: (step: Step) => Promise<unknown>): Promise<boolean> {
  return runTask(title, async (task) => {
    for (const [at, step] of steps.entries()) {
      if (task.cancelled) return false;
      task.done = at / steps.length;
      await work(step);
    }
    return true;
  });
}

/** Runs analysed in one call share the history that they read. */
const RUNS_AT_ONCE = 10;

/** `runs` are oldest first. */
export async function reanalyse(runs: number[]): Promise<void> {
  const batches = Array.from({ length: Math.ceil(runs.length / RUNS_AT_ONCE) }, (_, at) =>
    runs.slice(at * RUNS_AT_ONCE, (at + 1) * RUNS_AT_ONCE),
  );
  if (await runSteps("Analysing again", batches, api.reanalyse).catch(toastError))
    toast("Analysed again. Your verdicts are unchanged.");
}
