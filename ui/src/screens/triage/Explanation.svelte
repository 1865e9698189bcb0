<!-- @component Why the analysis came to its type. -->
<script lang="ts">
  import { categoryLabels, defectTypeLabels, type FailureAnalysis } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { midSentence, percent } from "$/lib/format";
  import TypeBadge from "$/lib/TypeBadge.svelte";

  import Claims from "./Claims.svelte";
  import Questions from "./Questions.svelte";

  const { of }: { of: FailureAnalysis } = $props();
  const { finding } = $derived(of);
  const { analysis } = $derived(of.failure);
  const { category, runner_up } = $derived(finding);
</script>

<section class="why stack">
  {#if analysis.source === "user"}
    <h3 class="row">The analysis alone says <TypeBadge type={finding.defect_type} /></h3>
  {:else if finding.explanation.length}
    <h3>{finding.defect_type === "to_investigate" ? "What was found" : "Why"}</h3>
  {/if}
  <Claims claims={finding.explanation} said={analysis.description} />
  {#if finding.rule && !finding.answers.length}<p class="small muted prose">Decided by the rule: {finding.rule}</p>{/if}
  {#if runner_up}
    <p class="runner-up small muted prose">
      Runner-up: <strong>{defectTypeLabels[runner_up.defect_type]}</strong>, given {midSentence(
        runner_up.deciding_evidence,
      )}
    </p>
  {/if}
</section>
<div class="folds">
  {#if finding.answers.length}<Questions answers={finding.answers} rule={finding.rule} />{/if}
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
    gap: 6px;
  }
  .runner-up {
    margin-top: 2px;
  }
  .folds:not(:last-child) {
    margin-block: -6px -16px;
  }
</style>
