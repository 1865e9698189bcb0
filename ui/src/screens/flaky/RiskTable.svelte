<!-- @component The tests that are likeliest to fail in the next run, `rows` of them at first. -->
<script lang="ts">
  import { api, type TrendFilter } from "$/api";
  import { percent } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Meter from "$/lib/Meter.svelte";
  import Table from "$/lib/Table.svelte";
  import TestName from "$/lib/TestName.svelte";
  import { query } from "$/state/data.svelte";
  import { href } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { filter, rows }: { filter: TrendFilter; rows: number } = $props();

  let times = $state(1);
  const loaded = query(() => api.risk(workspace.project.id, filter, rows * times));
</script>

<Loaded query={loaded}>
  {#snippet children({ tests, total })}
    <Table columns={{ Test: 0, Why: 0, Risk: 130 }} unlisted={total - tests.length} onmore={() => (times *= 4)}>
      {#each tests as { test_id, test, probability, reason } (test_id)}
        <tr>
          <td><a class="row" href={href("tests", { test: test_id })}><TestName name={test} /></a></td>
          <td class="muted truncate" title={reason}>{reason}</td>
          <td>
            <span class="row number" data-tone="failed">
              <Meter label="Risk" value={probability} /><strong>{percent(probability)}</strong>
            </span>
          </td>
        </tr>
      {/each}
    </Table>
  {/snippet}
</Loaded>
