<!-- @component Exchanges with a model, each leading to what was sent. `subjects` says what each was about. -->
<script lang="ts">
  import type { TranscriptKind, TranscriptRow } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { dateTime, plural } from "$/lib/format";
  import { openDialog } from "$/state/dialogs";

  import Steps from "./Steps.svelte";
  import TranscriptDialog from "./TranscriptDialog.svelte";

  const { rows, subjects }: { rows: TranscriptRow[]; subjects?: boolean } = $props();

  const kinds: Record<TranscriptKind, string> = {
    quick: "Quick questions",
    investigation: "Investigation",
    question: "Question",
  };
</script>

<ul class="card">
  {#each rows as row (row.id)}
    <li class="stack tight">
      <div class="row">
        <div class="grow">
          {#if subjects}<p class="truncate" title={row.subject}><strong>{row.subject}</strong></p>{/if}
          <p data-tone="failed" class={{ toned: row.outcome === "failed" }}>{kinds[row.kind]}: {row.result}</p>
          <p class="small muted">
            {row.model} · {dateTime(row.at)} · {plural(row.tokens.input + row.tokens.output, "token")}
          </p>
        </div>
        <Button variant="quiet" onclick={() => openDialog(TranscriptDialog, { id: row.id })}>What was sent</Button>
      </div>
      {#if row.steps.length && !subjects}<Steps steps={row.steps} />{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 8px 6px 8px 12px;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
