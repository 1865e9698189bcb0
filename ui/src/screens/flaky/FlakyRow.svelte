<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import ShieldOff from "@lucide/svelte/icons/shield-off";

  import { api, type FlakyEntry } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { date, duration, percent } from "$/lib/format";
  import HistoryStrip from "$/lib/HistoryStrip.svelte";
  import TestName from "$/lib/TestName.svelte";
  import WaiveDialog from "$/screens/gate/WaiveDialog.svelte";
  import DirectionTag from "$/screens/trends/DirectionTag.svelte";
  import { act } from "$/state/data.svelte";
  import { openDialog } from "$/state/dialogs";
  import { href } from "$/state/router.svelte";
  import type { RunTitles } from "$/state/runTitles";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { entry, titleOf }: { entry: FlakyEntry; titleOf: RunTitles } = $props();
  const { flakiness, quarantine } = $derived(entry);
  const parts = $derived({
    retries: flakiness.retry_recovery,
    switches: flakiness.switch_rate,
    timing: flakiness.duration_variation,
    errors: flakiness.signature_variety,
  });

  async function putInQuarantine(): Promise<void> {
    const { run } = await api.workspace(workspace.project.id, null);
    const ondone = (): void => toast("Quarantined");
    if (run)
      await openDialog(WaiveDialog, {
        kind: "quarantine",
        run: run.id,
        targets: [{ kind: "test", id: entry.test_id }],
        subject: entry.test,
        ondone,
      });
  }
</script>

<tr>
  <td>
    <a class="row" href={href("tests", { test: entry.test_id })}><TestName name={entry.test} stacked /></a>
    {#if quarantine}
      <p class="row small muted" title="{quarantine.reason} ({quarantine.author})">
        <span class="tag" data-tone={quarantine.expired ? "failed" : undefined}>
          {quarantine.expired ? "Quarantine expired" : "Quarantined until"}
          {date(quarantine.until)}
        </span>
        <span class="truncate">{quarantine.reason}</span>
      </p>
    {/if}
  </td>
  <td title={flakiness.reason}>
    <HistoryStrip outcomes={entry.history} />
    <p class="small">
      {#if flakiness.broken_since}
        <a class="link" href={href("triage", { run: flakiness.broken_since, test: entry.test_id })}>
          Broken since {titleOf(flakiness.broken_since)}
        </a>
      {:else}
        <DirectionTag direction={entry.direction} />
      {/if}
    </p>
  </td>
  <td>
    <div class="row number">
      <strong>{flakiness.score.toFixed(2)}</strong>
      <dl class="muted">
        {#each Object.entries(parts) as [name, part] (name)}<dt>{name}</dt>
          <dd>{part.toFixed(2)}</dd>{/each}
      </dl>
    </div>
  </td>
  <td class="number">{entry.retry_ms ? duration(entry.retry_ms) : "–"}</td>
  <td class="number">{entry.risk === null ? "–" : percent(entry.risk)}</td>
  <td>
    {#if quarantine?.id && !quarantine.expired}
      {const id = $derived(quarantine.id)}
      <Button variant="quiet" icon={ShieldCheck} onclick={() => act(api.liftWaivers(workspace.project.id, [id]))}>
        Release
      </Button>
    {:else if !quarantine || quarantine.expired}
      <Button variant="quiet" icon={ShieldOff} onclick={putInQuarantine}>Quarantine…</Button>
    {/if}
  </td>
</tr>

<style>
  strong {
    margin-right: 4px;
    font-size: var(--text-lg);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0 5px;
    font-size: var(--text-xs);
  }
  dd {
    margin-right: 4px;
    color: var(--text);
  }
  td:last-child {
    padding-inline: 0;
  }
</style>
