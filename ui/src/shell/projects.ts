import Folder from "@lucide/svelte/icons/folder";
import Plus from "@lucide/svelte/icons/plus";

import { api } from "$/api";
import { date, plural } from "$/lib/format";
import Picker from "$/lib/Picker.svelte";
import TextPrompt from "$/lib/TextPrompt.svelte";
import { openDialog } from "$/state/dialogs";
import { go, route } from "$/state/router.svelte";
import { workspace } from "$/state/workspace.svelte";

export function newProject(): Promise<void> {
  const onsubmit = async (name: string): Promise<void> => go("triage", { project: (await api.projectNamed(name)).id });
  return openDialog(TextPrompt, { title: "New project", label: "Name", action: "Create", onsubmit });
}

export function switchProject(): Promise<void> {
  const projects = workspace.projects.map(({ id, name, runs, latest_run }) => ({
    title: name,
    icon: Folder,
    detail: plural(runs, "run") + (latest_run ? ` · ${date(latest_run.started_at)}` : ""),
    run: () => go(route.screen, { project: id }),
  }));
  const choices = [...projects, { title: "New project…", icon: Plus, run: newProject }];
  return openDialog(Picker, { label: "Find a project", choices });
}
