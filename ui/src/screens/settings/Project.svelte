<script lang="ts">
  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Section from "$/lib/Section.svelte";
  import ProjectFile from "$/screens/data/ProjectFile.svelte";
  import { act } from "$/state/data.svelte";
  import { confirm } from "$/state/dialogs";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const saved = $derived(workspace.project.name);
  let name = $derived(saved);

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if ((await act(api.renameProject(workspace.project.id, name))) !== undefined) toast("Renamed the project");
  }

  async function remove(): Promise<void> {
    const { id, name } = workspace.project;
    const message =
      "All its runs, verdicts, rules and settings go for good. The report files that you imported are not touched.";
    if (!(await confirm({ title: `Delete the project ${name}?`, message, action: "Delete project" }))) return;
    if ((await act(api.deleteProject(id))) !== undefined) toast(`Deleted ${name}`);
  }
</script>

<Section title="Name" hint="The command line calls the project by this name, with --project.">
  <form class="row" onsubmit={rename}>
    <input class="grow" aria-label="Project name" bind:value={name} />
    <Button type="submit" disabled={name.trim() === saved}>Rename</Button>
  </form>
</Section>
<ProjectFile />
<Section title="Delete this project" hint="With its runs, verdicts, rules and settings.">
  {#snippet actions()}<Button variant="danger" onclick={remove}>Delete project…</Button>{/snippet}
</Section>
