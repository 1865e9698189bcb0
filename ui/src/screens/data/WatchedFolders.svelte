<!-- @component The Watched folders page of Settings. -->
<script lang="ts">
  import FolderSync from "@lucide/svelte/icons/folder-sync";
  import Trash from "@lucide/svelte/icons/trash";

  import { api, type WatchedFolder } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import Field from "$/lib/Field.svelte";
  import { plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import PathInput from "$/lib/PathInput.svelte";
  import Section from "$/lib/Section.svelte";
  import Select from "$/lib/Select.svelte";
  import { act, query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const USUAL_SECONDS = 10;
  const quietTimes = [2, USUAL_SECONDS, 60, 300, 900].map((value) => ({
    value,
    label: `Quiet for ${value < 60 ? plural(value, "second") : plural(value / 60, "minute")}`,
  }));

  const folders = query(() => api.watchedFolders(workspace.project.id));
  let typed = $state<string | null>(null);

  const watch = (folder: WatchedFolder): Promise<unknown> => act(api.watchFolder(workspace.project.id, folder));

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (typed && (await watch({ path: typed.trim(), quiet_seconds: USUAL_SECONDS })) !== undefined) typed = null;
  }
</script>

<Section
  title="Watched folders"
  hint="While Faultline is open, it imports each run into this project once its files have stopped changing."
>
  <Loaded query={folders}>
    {#snippet children(watched)}
      {#each watched as { path, quiet_seconds } (path)}
        <div class="card padded row">
          <code class="grow prose">{path}</code>
          <Select
            label="How long its files must stay unchanged"
            options={quietTimes}
            value={quiet_seconds}
            onchange={(seconds) => watch({ path, quiet_seconds: seconds })}
          />
          <Button
            variant="quiet"
            icon={Trash}
            title="Stop watching"
            onclick={() => act(api.unwatchFolder(workspace.project.id, path))}
          />
        </div>
      {:else}
        <div class="card">
          <Empty
            icon={FolderSync}
            title="No folder is watched"
            text="Add the one that your tests write to, or one that gains a sub-folder for each build."
          />
        </div>
      {/each}
    {/snippet}
  </Loaded>
  <form onsubmit={add}>
    <Field label="Add a folder"><PathInput title="Choose a folder to watch" kind="folder" bind:value={typed} /></Field>
    <Button type="submit" variant="primary" disabled={!typed}>Watch</Button>
  </form>
</Section>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 8px;
  }
</style>
