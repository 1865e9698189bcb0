<script lang="ts">
  import type { Commit } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { count, dateTime } from "$/lib/format";

  const { commits }: { commits: Commit[] } = $props();
</script>

{#if commits.length}
  <Fold title="Suspect commits" note={count(commits.length)}>
    {#each commits as { id, summary, author, at, files } (id)}
      <div>
        <p class="prose"><code class="muted">{id.slice(0, 8)}</code> {summary}</p>
        <p class="small muted prose">{[author, dateTime(at), ...files].join(" · ")}</p>
      </div>
    {/each}
  </Fold>
{/if}
