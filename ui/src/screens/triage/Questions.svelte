<script lang="ts">
  import { type Answered, answerLabels, questionLabels } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { midSentence } from "$/lib/format";

  import EvidenceList from "./EvidenceList.svelte";

  const { answers, rule }: { answers: Answered[]; rule: string | null } = $props();
  /** From this width the result has a column of its own, so the answers push nothing out of sight. */
  const ROOM_TO_SPARE = 1700;

  const answered = $derived(answers.filter(({ answer }) => answer !== "unknown"));

  /** One finding often settles several questions, and is given once. */
  function repeats(at: number): boolean {
    const grounds = answers.map(({ reason, evidence }) => JSON.stringify([reason, evidence]));
    return at > 0 && answers[at]?.answer !== "unknown" && grounds[at] === grounds[at - 1];
  }
</script>

<Fold
  title="The eight questions"
  note="{answered.length || 'none'} answered"
  open={answered.length > 0 && innerWidth >= ROOM_TO_SPARE}
>
  <ul class="stack">
    {#each answers as { question, answer, reason, evidence }, at (question)}
      <li class="row">
        <span class={["tag", answer]}>{answerLabels[answer]}</span>
        <div class="grow">
          <p>{questionLabels[question]}</p>
          {#if repeats(at)}<p class="small muted">For the same reason.</p>{:else}
            <p class="small muted prose">{answer === "unknown" ? `Missing: ${midSentence(reason)}` : reason}</p>
            <EvidenceList {evidence} />{/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if rule}<p class="prose"><strong>Taken together:</strong> {midSentence(rule)}</p>{/if}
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
