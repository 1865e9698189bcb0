<script lang="ts">
  import { type Answered, answerLabels, questionLabels } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { midSentence } from "$/lib/format";

  import EvidenceList from "./EvidenceList.svelte";

  const { answers, rule }: { answers: Answered[]; rule: string | null } = $props();
  /** From this width the result has a column of its own, so the answers push nothing out of sight. */
  const ROOM_TO_SPARE = 1700;

  const answered = $derived(answers.filter(({ answer }) => answer !== "unknown"));
</script>

<Fold title="The eight questions" note="{answered.length || 'none'} answered" open={innerWidth >= ROOM_TO_SPARE}>
  <ul class="stack">
    {#each answers as { question, answer, reason, evidence } (question)}
      <li class="row">
        <span class={["tag", answer]}>{answerLabels[answer]}</span>
        <div class="grow">
          <p>{questionLabels[question]}</p>
          <p class="small muted prose">{answer === "unknown" ? `Missing: ${midSentence(reason)}` : reason}</p>
          <EvidenceList {evidence} />
        </div>
      </li>
    {/each}
  </ul>
  {#if rule}<p class="prose"><strong>The rule that applies:</strong> {midSentence(rule)}</p>{/if}
</Fold>

<style>
  li {
    align-items: start;
    gap: 10px;
  }
  .tag {
    justify-content: center;
    width: 62px;
    margin-top: 1px;
    color: var(--text);
  }
  .yes {
    background: color-mix(in srgb, var(--accent-fill) 14%, transparent);
    color: var(--accent);
  }
  .unknown {
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
    background: none;
    color: var(--text-3);
  }
</style>
