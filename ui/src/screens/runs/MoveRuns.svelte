<script lang="ts">
  import { untrack } from "svelte";

  import { api, type Run } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import { plural } from "$/lib/format";
  import Select from "$/lib/Select.svelte";
  import { go, route } from "$/state/router.svelte";
  import { runSteps } from "$/state/task.svelte";
  import { toast, toastError } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { runs, close }: { runs: Run[]; close: () => void } = $props();

  const others = untrack(() => workspace.projects.filter(({ id }) => runs.some((run) => run.project !== id)));
  const options = [...others.map(({ name }) => ({ value: name, label: name })), { value: "", label: "A new project" }];

  let existing = $state(others[0]?.name ?? "");
  let name = $state("");

  async function move(): Promise<void> {
    const project = await api.projectNamed(existing || name);
    const moved = plural(runs.length, "run");
    const last = runs.at(-1)?.id;
    runSteps(`Moving ${moved}`, runs, (run) => api.moveRun(run.id, project.id)).then((finished) => {
      if (!finished) return;
      go(route.screen, { project: project.id, run: last });
      toast(`Moved ${moved} to ${project.name}`);
    }, toastError);
  }
</script>

<Dialog title="Move {plural(runs.length, 'run')} to another project" action="Move" {close} onsubmit={move}>
  {#if others.length}<Field label="Project"><Select label="Project" {options} bind:value={existing} /></Field>{/if}
  {#if !existing}<Field label="Name of the new project"><input bind:value={name} data-autofocus /></Field>{/if}
  <p class="muted">
    A run takes its verdicts along, and is analysed again with the other project's history and settings.
  </p>
</Dialog>
