<!-- @component The names that a test had, or seems to have had. -->
<script lang="ts">
  import { api, type TestStory } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Notice from "$/lib/Notice.svelte";
  import { act } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { story }: { story: TestStory } = $props();
</script>

{#each story.likely_earlier_names as { id, full_name } (id)}
  <Notice>
    <div class="row">
      <p class="grow prose">Was this test renamed? <strong>{full_name}</strong> went away as it appeared.</p>
      <Button onclick={() => act(api.linkTests(workspace.project.id, id, story.test.id))}>Link histories</Button>
    </div>
  </Notice>
{/each}
{#each story.earlier_names as { id, full_name } (id)}
  <p class="small muted prose">
    Earlier named {full_name}.
    <button type="button" class="link" onclick={() => act(api.unlinkTest(id))}>Unlink</button>
  </p>
{/each}
