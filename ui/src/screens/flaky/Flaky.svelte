<script lang="ts">
  import Check from "@lucide/svelte/icons/check";

  import { api, type FlakyList } from "$/api";
  import Empty from "$/lib/Empty.svelte";
  import { count, duration, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import Screen from "$/lib/Screen.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import Table from "$/lib/Table.svelte";
  import DirectionTag from "$/screens/trends/DirectionTag.svelte";
  import { chosenFilter } from "$/screens/trends/filter";
  import Filters from "$/screens/trends/Filters.svelte";
  import { query } from "$/state/data.svelte";
  import { route, setParams } from "$/state/router.svelte";
  import { runTitles } from "$/state/runTitles";
  import { workspace } from "$/state/workspace.svelte";

  import FlakyRow from "./FlakyRow.svelte";
  import RiskTable from "./RiskTable.svelte";

  // prettier-ignore
  const lists: Record<FlakyList, { label: string; none: string; about: string }> = {
    flaky: { label: "Flaky", none: "No flaky test", about: "A test is flaky when it passes on a retry, or when one failure comes and goes. That takes a few runs to see." },
    broken: { label: "Broken", none: "No broken test", about: "A test that fails run after run is broken, not flaky." },
    unsteady: { label: "Failed at times", none: "No other test failed", about: "These failed in a regression or an outage, and are neither flaky nor broken." },
    quarantined: { label: "Quarantined", none: "No test in quarantine", about: "A quarantined test's known failures pass the gate until the quarantine expires." },
  };

  let limit = $state(40);
  const view = $derived((route.text("list") ?? "flaky") as FlakyList | "risk");
  const list = $derived(view === "risk" ? "flaky" : view);
  const titleOf = runTitles();
  const loaded = query(() => api.flakyBoard(workspace.project.id, chosenFilter(), list, limit));
  const views = $derived([
    ...(Object.keys(lists) as FlakyList[]).map((value) => ({
      value,
      label: `${lists[value].label} ${count(loaded.value?.[`${value}_count`] ?? 0)}`,
    })),
    { value: "risk" as const, label: "Next-run risk" },
  ]);
</script>

<Screen title="Flaky">
  {#if workspace.run}
    <Filters><Segmented label="List" options={views} value={view} onchange={(list) => setParams({ list })} /></Filters>
    <Loaded query={loaded}>
      {#snippet children(board)}
        {#if view === "flaky" && board.flaky_count}<div class="row">
            <h2 class="figure">{plural(board.flaky_count, "flaky test")}</h2>
            <DirectionTag direction={board.direction} />
            <p class="muted">
              over {plural(board.runs, "run")}{board.retry_ms
                ? `, with ${duration(board.retry_ms)} lost to retries`
                : ""}
            </p>
          </div>{/if}
        {#if view === "risk"}
          <RiskTable filter={chosenFilter()} rows={40} />
        {:else if board.tests.length}
          <Table
            columns={{ Test: 0, History: 200, "Score and its parts": 225, "Time lost": 84, Risk: 54, Gate: 128 }}
            unlisted={board.total - board.tests.length}
            onmore={() => (limit *= 4)}
          >
            {#each board.tests as entry (entry.test_id)}<FlakyRow {entry} {titleOf} />{/each}
          </Table>
          <p class="small muted">
            {lists[list].about} The score weighs passes on retry (40%), switches between pass and fail (30%), variation in
            timing (15%) and variety of errors (15%).
          </p>
        {:else}
          <Empty icon={Check} tone="passed" title={lists[list].none} text={lists[list].about} />
        {/if}
      {/snippet}
    </Loaded>
  {:else}
    <NoRuns />
  {/if}
</Screen>
