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
  /** The verdict above has just said the first, so its evidence is only introduced. */
  const claims = $derived(
    finding.explanation.map((claim, at) =>
      !at && claim.evidence.length && analysis.description.startsWith(claim.text)
        ? { ...claim, text: "The report shows it here:" }
        : claim,
    ),
  );
</script>

<section class="why stack">
  {#if analysis.source === "user"}
    <h3 class="row">The analysis alone says <TypeBadge type={finding.defect_type} /></h3>
  {:else if finding.explanation.length}
    <h3>{finding.defect_type === "to_investigate" ? "What was found" : "Why"}</h3>
  {/if}
  <Claims {claims} />
  {#if finding.rule && !finding.answers.length}<p class="small muted prose">Decided by the rule: {finding.rule}</p>{/if}
  {#if runner_up}
    <p class="small muted prose">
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
    gap: 10px;
  }
  h3 {
    margin-bottom: -4px;
  }
  .folds:not(:last-child) {
    margin-block: -6px -16px;
  }
</style>
