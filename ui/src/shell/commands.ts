// The commands that work on every screen. A screen offers its own with `useCommands`.
import ArrowLeft from "@lucide/svelte/icons/arrow-left";
import ArrowRight from "@lucide/svelte/icons/arrow-right";
import Keyboard from "@lucide/svelte/icons/keyboard";
import Moon from "@lucide/svelte/icons/moon";
import Search from "@lucide/svelte/icons/search";
import Sun from "@lucide/svelte/icons/sun";
import SunMoon from "@lucide/svelte/icons/sun-moon";

import Picker from "$/lib/Picker.svelte";
import { type Command, enabledCommands } from "$/state/commands";
import { openDialog } from "$/state/dialogs";
import { back, forward, go } from "$/state/router.svelte";
import { theme } from "$/state/theme.svelte";

import HelpSheet from "./HelpSheet.svelte";
import { screens } from "./screens";

function openPalette(): Promise<void> {
  const choices = enabledCommands().filter(({ id }) => id !== "palette");
  return openDialog(Picker, { label: "Type a command", choices });
}

// prettier-ignore
export const generalCommands = (): Command[] => [
  { id: "palette", title: "Command palette", icon: Search, keys: "mod+k", run: openPalette },
  { id: "shortcuts", title: "Keyboard shortcuts", icon: Keyboard, keys: "?", run: () => openDialog(HelpSheet, {}) },
  { id: "theme-light", title: "Use the light theme", icon: Sun, run: () => (theme.choice = "light") },
  { id: "theme-dark", title: "Use the dark theme", icon: Moon, run: () => (theme.choice = "dark") },
  { id: "theme-system", title: "Use the system's theme", icon: SunMoon, run: () => (theme.choice = "system") },
];

export const navigationCommands = (): Command[] => [
  ...screens.map(({ id, title, icon, keys }) => ({
    id: `go-${id}`,
    title: `Go to ${title}`,
    icon,
    keys,
    run: () => go(id),
  })),
  { id: "back", title: "Back", icon: ArrowLeft, keys: "mod+[", run: back },
  { id: "forward", title: "Forward", icon: ArrowRight, keys: "mod+]", run: forward },
];
