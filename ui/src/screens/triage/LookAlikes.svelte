<script lang="ts">
  import type { GroupDetail } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Fold from "$/lib/Fold.svelte";
  import { count, percent } from "$/lib/format";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { href } from "$/state/router.svelte";

  import type { Bench } from "./bench.svelte";
  import { mergeGroups } from "./judging";

  const { bench, detail }: { bench: Bench; detail: GroupDetail } = $props();
  const alikes = $derived(detail.lead.look_alikes);
</script>

{#if alikes.length}
  <Fold title="Look-alikes" note={count(alikes.length)}>
    {#each alikes as { group, run, headline, analysis, similarity, difference } (group)}
      <div class="row">
        <TypeBadge type={analysis.defect_type} compact />
        <div class="grow">
          <p class="truncate"><a class="link" href={href("triage", { run, group })} title={headline}>{headline}</a></p>
          <p class="small muted prose">
            {percent(similarity ?? 0)} alike{run === bench.run ? "" : ", in another run"}. {difference}
          </p>
        </div>
        <Button variant="quiet" onclick={() => mergeGroups(bench, [detail.group.id, group])}>Merge…</Button>
      </div>
    {/each}
  </Fold>
{/if}
