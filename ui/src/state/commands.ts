// A command is anything a user can do by name. The palette, the help sheet, the keys and the native menu all run these.
import { onDestroy } from "svelte";

import type { Icon } from "$/lib/icon";

import { toastError } from "./toasts.svelte";

export interface Command {
  /** What a native menu item calls it. */
  id?: string;
  title: string;
  icon?: Icon;
  /** Such as `c`, `shift+m`, `mod+k` or the sequence `g t`. `mod` is Ctrl, or ⌘ on macOS. */
  keys?: string;
  /** False takes it out of the palette and turns its keys off. */
  enabled?: boolean;
  /** It runs again and again while its key is held. */
  repeats?: boolean;
  run: () => unknown;
}

interface Section {
  title: string;
  commands: () => Command[];
  first: boolean;
}

const sections: Section[] = [];

/** Offers commands for as long as the calling component is shown. `first` puts them at the top of the palette. */
export function useCommands(title: string, commands: () => Command[], { first = false } = {}): void {
  const section = { title, commands, first };
  sections.unshift(section);
  onDestroy(() => sections.splice(sections.indexOf(section), 1));
}

/** The screen's own commands come first. */
export function allCommands(): (Command & { section: string })[] {
  const ranked = sections.toSorted((one, other) => Number(other.first) - Number(one.first));
  return ranked.flatMap(({ title, commands }) => commands().map((command) => ({ ...command, section: title })));
}

export const enabledCommands = (): ReturnType<typeof allCommands> =>
  allCommands().filter(({ enabled }) => enabled !== false);

export async function runCommand(command: Pick<Command, "run"> | undefined): Promise<void> {
  try {
    await command?.run();
  } catch (error) {
    toastError(error);
  }
}

export const runCommandById = (id: string): Promise<void> =>
  runCommand(enabledCommands().find((command) => command.id === id));
