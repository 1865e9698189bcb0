<script lang="ts">
  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import Notice from "$/lib/Notice.svelte";
  import Section from "$/lib/Section.svelte";
  import { act, query, refresh } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { withPicked } from "./files";

  const status = query(() => api.projectFileStatus(workspace.project.id));

  const follow = (path: string | null): Promise<unknown> => api.linkProjectFile(workspace.project.id, path);
</script>

<!-- The file is edited in another program. -->
<svelte:window onfocus={refresh} />

<Section
  title="Project file"
  hint="A faultline.toml in your repository gives the team and CI the same rules, owners and gate. What it sets outranks these pages."
>
  {#snippet actions()}
    <Button onclick={() => withPicked("Choose faultline.toml", "file", follow)}>Choose file…</Button>
  {/snippet}
  <Loaded query={status}>
    {#snippet children(file)}
      {#if file}
        <div class="card padded row">
          <div class="stack tight grow">
            <code class="prose">{file.path}</code>
            {#if !file.mistake}<p class="small muted">It holds {file.holds.join(", ") || "no settings yet"}.</p>{/if}
          </div>
          <Button onclick={() => act(follow(null))}>Stop using it</Button>
        </div>
        {#if file.mistake}<Notice tone="failed"><span class="prose">{file.mistake}</span></Notice>{/if}
      {/if}
    {/snippet}
  </Loaded>
</Section>
