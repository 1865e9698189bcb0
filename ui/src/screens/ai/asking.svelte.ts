// Questions and their answers. They last until the window closes, so that following a link loses none.
import { api, type AskAnswer } from "$/api";

import { pause } from "./work.svelte";

export interface Asked {
  project: number;
  question: string;
  steps: string[];
  answer?: AskAnswer;
  error?: string;
}

/** Newest first. */
export const asked = $state<Asked[]>([]);

export const isOpen = ({ answer, error }: Asked): boolean => !answer && error === undefined;

export async function ask(project: number, question: string): Promise<void> {
  asked.unshift({ project, question, steps: [] });
  const entry = asked[0];
  if (!entry) return;
  api.ask(project, question).then(
    (answer) => (entry.answer = answer),
    (error: unknown) => (entry.error = String(error)),
  );
  for (await pause(); isOpen(entry); await pause()) entry.steps = await api.questionSteps();
}
