// The commands that work on every screen. A screen offers its own with `useCommands`.
import ArrowLeft from "@lucide/svelte/icons/arrow-left";
import ArrowRight from "@lucide/svelte/icons/arrow-right";
import BookOpen from "@lucide/svelte/icons/book-open";
import ChevronsUpDown from "@lucide/svelte/icons/chevrons-up-down";
import Download from "@lucide/svelte/icons/download";
import FilePlus from "@lucide/svelte/icons/file-plus";
import FolderOpen from "@lucide/svelte/icons/folder-open";
import Keyboard from "@lucide/svelte/icons/keyboard";
import Moon from "@lucide/svelte/icons/moon";
import Plus from "@lucide/svelte/icons/plus";
import Redo from "@lucide/svelte/icons/redo-2";
import Search from "@lucide/svelte/icons/search";
import Share from "@lucide/svelte/icons/share";
import Sun from "@lucide/svelte/icons/sun";
import SunMoon from "@lucide/svelte/icons/sun-moon";
import Undo from "@lucide/svelte/icons/undo-2";
import Upload from "@lucide/svelte/icons/upload";

import Picker from "$/lib/Picker.svelte";
import { backUp, exportVerdicts, importBundle, importVerdicts, restore } from "$/screens/data/sharing";
import { exportReport } from "$/screens/export/exporting";
import { chooseAndImport, openSample } from "$/screens/import/importing";
import { redo, undo } from "$/state/acts";
import { type Command, enabledCommands } from "$/state/commands";
import { openDialog } from "$/state/dialogs";
import { back, forward, go } from "$/state/router.svelte";
import { theme } from "$/state/theme.svelte";
import { workspace } from "$/state/workspace.svelte";

import HelpSheet from "./HelpSheet.svelte";
import { newProject, switchProject } from "./projects";
import { screens } from "./screens";

function openPalette(): Promise<void> {
  const choices = enabledCommands().filter(({ id }) => id !== "palette");
  const search = (text: string) =>
    workspace.projects.length
      ? [
          {
            title: `Find “${text}” in this run's failures`,
            icon: Search,
            section: "Find",
            run: () => go("triage", { text, known: 1 }),
          },
          { title: `Find “${text}” among all tests`, icon: Search, section: "Find", run: () => go("tests", { text }) },
        ]
      : [];
  return openDialog(Picker, { label: "Type a command or search", choices, search });
}

// prettier-ignore
export const generalCommands = (): Command[] => [
  { id: "palette", title: "Command palette", icon: Search, keys: "mod+k", run: openPalette },
  { id: "shortcuts", title: "Keyboard shortcuts", icon: Keyboard, keys: "?", run: () => openDialog(HelpSheet, {}) },
  { id: "open-folder", title: "Import a folder…", icon: FolderOpen, keys: "mod+o", run: () => chooseAndImport("folders") },
  { id: "open-files", title: "Import files…", icon: FilePlus, keys: "mod+shift+o", run: () => chooseAndImport("files") },
  { id: "open-sample", title: "Open the sample project", icon: BookOpen, run: openSample },
  { id: "switch-project", title: "Switch project…", icon: ChevronsUpDown, keys: "mod+p", run: switchProject },
  { title: "New project…", icon: Plus, run: newProject },
  { title: "Export a report…", icon: Share, keys: "mod+e", enabled: !!workspace.run, run: () => exportReport() },
  { title: "Export verdicts…", icon: Upload, enabled: workspace.projects.length > 0, run: exportVerdicts },
  { title: "Import verdicts…", icon: Download, enabled: workspace.projects.length > 0, run: importVerdicts },
  { title: "Import a project bundle…", icon: Download, run: importBundle },
  { title: "Back up…", icon: Upload, run: backUp },
  { title: "Restore a backup…", icon: Download, run: restore },
  { title: "Undo", icon: Undo, keys: "mod+z", run: undo },
  { title: "Redo", icon: Redo, keys: "mod+shift+z", run: redo },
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
    enabled: workspace.projects.length > 0,
    run: () => go(id),
  })),
  { id: "back", title: "Back", icon: ArrowLeft, keys: "mod+[", run: back },
  { id: "forward", title: "Forward", icon: ArrowRight, keys: "mod+]", run: forward },
];
