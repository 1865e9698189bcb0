<!-- @component Why the analysis came to its type. `overruled` where a person's verdict leads. -->
<script lang="ts">
  import { categoryLabels, defectTypeLabels, type Finding } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { percent } from "$/lib/format";
  import TypeBadge from "$/lib/TypeBadge.svelte";

  import Claims from "./Claims.svelte";
  import Questions from "./Questions.svelte";

  const { finding, overruled }: { finding: Finding; overruled?: boolean } = $props();
  const { category, runner_up } = $derived(finding);
</script>

<section class="why stack">
  {#if overruled}
    <h3 class="row">The analysis alone says <TypeBadge type={finding.defect_type} /></h3>
  {:else if finding.explanation.length}
    <h3>{finding.defect_type === "to_investigate" ? "What was found" : "Why"}</h3>
  {/if}
  <Claims claims={finding.explanation} />
  {#if finding.rule || runner_up}
    <dl class="small">
      {#if finding.rule}<dt class="muted">Rule</dt>
        <dd class="prose">{finding.rule}</dd>{/if}
      {#if runner_up}
        <dt class="muted">Runner-up</dt>
        <dd class="prose"><strong>{defectTypeLabels[runner_up.defect_type]}.</strong> {runner_up.deciding_evidence}</dd>
      {/if}
    </dl>
  {/if}
</section>
<div class="folds stack tight">
  {#if finding.answers.length}<Questions answers={finding.answers} />{/if}
  {#if category.claims.length}
    <Fold
      title={categoryLabels[category.category]}
      note={category.category === "unknown" ? undefined : percent(category.confidence)}
    >
      <Claims claims={category.claims} />
    </Fold>
  {/if}
  {#if finding.merge_reasons.length}
    <Fold title="Why these are one group">
      {#each finding.merge_reasons as reason, at (at)}<p class="prose">{reason}</p>{/each}
    </Fold>
  {/if}
</div>

<style>
  .why {
    gap: 8px;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 12px;
    margin-top: 2px;
    color: var(--text-2);
  }
  .folds:not(:last-child) {
    margin-bottom: -12px;
  }
</style>
