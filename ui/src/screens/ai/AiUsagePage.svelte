<script lang="ts">
  import { api, type UsageRow } from "$/api";
  import { count } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Meter from "$/lib/Meter.svelte";
  import Section from "$/lib/Section.svelte";
  import { query } from "$/state/data.svelte";
  import { href } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import Exchanges from "./Exchanges.svelte";

  const usage = query(() => api.aiUsage(workspace.project.id));
  const transcripts = query(() => api.transcripts(workspace.project.id, null));
</script>

{#snippet table(heading: string, rows: UsageRow[])}
  <div class="card">
    <table>
      <thead><tr><th>{heading}</th><th>Requests</th><th>Tokens in</th><th>Tokens out</th></tr></thead>
      <tbody>
        {#each rows as { name, run, requests, input, output }, at (at)}
          <tr>
            <td class="truncate">
              {#if run}<a class="link" href={href("triage", { run })}>{name}</a>{:else}{name}{/if}
            </td>
            {#each [requests, input, output] as value, column (column)}<td class="number">{count(value)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/snippet}

<Section title="Tokens" hint="The daily budget starts anew at midnight UTC. Use is listed for the last 30 days.">
  <Loaded query={usage}>
    {#snippet children({ used_today, daily_tokens, days, runs })}
      <div class="stack tight">
        <p><strong>{count(used_today)}</strong> of {count(daily_tokens)} used today</p>
        <Meter label="Share of today's budget used" value={Math.min(used_today / (daily_tokens || 1), 1)} />
      </div>
      {#if days.length}{@render table("Day", days)}{@render table("Run", runs)}{/if}
    {/snippet}
  </Loaded>
</Section>

<Section
  title="What was sent"
  hint="The latest exchanges with a model, kept on this computer until their run is deleted."
>
  <Loaded query={transcripts}>
    {#snippet children(rows)}
      {#if rows.length}<Exchanges {rows} subjects />{:else}<p class="muted">Nothing has been sent.</p>{/if}
    {/snippet}
  </Loaded>
</Section>

<style>
  table {
    table-layout: fixed;
  }
  th + th,
  td + td {
    width: 110px;
    text-align: right;
  }
</style>
