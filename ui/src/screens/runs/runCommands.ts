// What can be done to a run, from whichever screen shows it.
import FolderInput from "@lucide/svelte/icons/folder-input";
import Pencil from "@lucide/svelte/icons/pencil";
import RefreshCw from "@lucide/svelte/icons/refresh-cw";
import RotateCw from "@lucide/svelte/icons/rotate-cw";
import Trash from "@lucide/svelte/icons/trash";

import { api, type Run } from "$/api";
import { chooseAndImport } from "$/screens/import/importing";
import type { Command } from "$/state/commands";
import { refresh } from "$/state/data.svelte";
import { confirm, openDialog } from "$/state/dialogs";
import { go, route } from "$/state/router.svelte";
import { reanalyse } from "$/state/task.svelte";
import { toast } from "$/state/toasts.svelte";

import EditRun from "./EditRun.svelte";
import MoveRuns from "./MoveRuns.svelte";

export const moveRuns = (runs: Run[]): Promise<void> => openDialog(MoveRuns, { runs });

async function deleteRun(run: Run): Promise<void> {
  const message = "Its results and attachments go for good. The verdicts given in it are still remembered.";
  if (!(await confirm({ title: `Delete the run ${run.name}?`, message, action: "Delete run" }))) return;
  await api.deleteRuns([run.id]);
  go(route.screen, { run: undefined });
  refresh();
  toast(`Deleted ${run.name}`);
}

// prettier-ignore
export const runCommands = (run: Run): Command[] => [
  { title: "Rename run or edit its attributes…", icon: Pencil, run: () => openDialog(EditRun, { run }) },
  { title: "Add a rerun to this run…", icon: RotateCw, run: () => chooseAndImport("folders", { rerun_of: run.id }) },
  { title: "Analyse this run again", icon: RefreshCw, run: () => reanalyse([run.id]) },
  { title: "Move run to another project…", icon: FolderInput, run: () => moveRuns([run]) },
  { title: "Delete run…", icon: Trash, run: () => deleteRun(run) },
];
