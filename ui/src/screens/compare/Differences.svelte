<!-- @component A comparison's rows, by test, suite or owner. -->
<script lang="ts">
  import Equal from "@lucide/svelte/icons/equal";

  import type { Comparison, TestTally } from "$/api";
  import Empty from "$/lib/Empty.svelte";
  import { count, duration, percent } from "$/lib/format";
  import Segmented from "$/lib/Segmented.svelte";
  import Table from "$/lib/Table.svelte";
  import TestName from "$/lib/TestName.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { optionsOf } from "$/lib/vocabulary";
  import { href, route, setParams } from "$/state/router.svelte";

  import { changeLooks, changes } from "./changes";

  const { compared, limit, onmore }: { compared: Comparison; limit: number; onmore: () => void } = $props();

  const by = $derived(route.text("by") ?? "test");
  const parts = $derived(by === "suite" ? compared.suites : compared.owners);

  function said({ counts: { passed, failed, skipped }, duration_ms }: TestTally): string {
    if (failed) return passed + failed > 1 ? `Failed ${count(failed)} of ${count(passed + failed)}` : "Failed";
    return passed ? `Passed, ${duration(duration_ms)}` : skipped ? "Skipped" : "–";
  }
</script>

<Segmented
  label="Rows"
  options={optionsOf<string>({ test: "By test", suite: "By suite", owner: "By owner" })}
  value={by}
  onchange={(by) => setParams({ by })}
/>
{#if by === "test" && compared.tests.total}
  <Table
    columns={{ Test: 0, Change: 120, Before: 130, Now: 130, Failure: 0 }}
    unlisted={compared.tests.total - compared.tests.rows.length}
    {onmore}
  >
    {#each compared.tests.rows as { test_id, test, changes, earlier, later, failure } (test_id)}
      <tr>
        <td><a class="row" href={href("tests", { test: test_id })}><TestName name={test} stacked /></a></td>
        <td>
          {#each changes as change (change)}<span class="tag" data-tone={changeLooks[change].tone}>
              {changeLooks[change].label}
            </span>{/each}
        </td>
        <td class="number muted">{said(earlier)}</td>
        <td class="number">{said(later)}</td>
        <td>
          {#if failure}
            <a class="row" href={href("triage", { run: failure.run, group: failure.group })} title={failure.headline}>
              <TypeBadge type={failure.defect_type} compact /><span class="truncate muted">{failure.headline}</span>
            </a>
          {/if}
        </td>
      </tr>
    {/each}
  </Table>
{:else if by !== "test" && parts.length}
  <Table
    columns={{ [by === "suite" ? "Suite" : "Owner"]: 0, Before: 90, Now: 90, Changes: 0 }}
    unlisted={parts.length - limit}
    {onmore}
  >
    {#each parts.slice(0, limit) as part (part.name)}
      <tr>
        <td class="truncate">
          {#if part.name}<button type="button" onclick={() => setParams({ [by]: part.name, by: undefined })}>
              {part.name}
            </button>{:else}No {by}{/if}
        </td>
        {#each [part.earlier_pass_rate, part.later_pass_rate] as rate, at (at)}<td class="number">
            {rate === null ? "–" : percent(rate, 1)}
          </td>{/each}
        <td>
          {#each changes.filter((change) => part.changes[change]) as change (change)}
            <span class="tag" data-tone={changeLooks[change].tone}>
              {count(part.changes[change])}
              {changeLooks[change].label.toLowerCase()}
            </span>
          {/each}
        </td>
      </tr>
    {/each}
  </Table>
{:else if by === "owner" && compared.tests.total}
  <Empty
    icon={Equal}
    title="No test has an owner"
    text="Owners come from labels in the reports, a mapping or CODEOWNERS."
  >
    <a class="link" href={href("settings", { section: "owners" })}>Set up owners</a>
  </Empty>
{:else}
  <Empty icon={Equal} title="No difference" text="No test changed in this way." />
{/if}

<style>
  .tag {
    margin-right: 4px;
  }
</style>
