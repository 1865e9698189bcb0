<script lang="ts">
  import SearchX from "@lucide/svelte/icons/search-x";

  import { api, type Outcome, type TestFilter } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import { plural } from "$/lib/format";
  import HistoryStrip from "$/lib/HistoryStrip.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import RunSwitcher from "$/lib/RunSwitcher.svelte";
  import Screen from "$/lib/Screen.svelte";
  import SearchBox from "$/lib/SearchBox.svelte";
  import Select from "$/lib/Select.svelte";
  import TestName from "$/lib/TestName.svelte";
  import VirtualList from "$/lib/VirtualList.svelte";
  import { optionsOf, outcomeLabels } from "$/lib/vocabulary";
  import { paged } from "$/state/data.svelte";
  import { route, setParams } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import TestStory from "./TestStory.svelte";

  const STRIP_RUNS = 16;
  const project = workspace.project.id;
  const options = [{ value: undefined, label: "All tests" }, ...optionsOf(outcomeLabels)];

  const run = $derived(workspace.runId);
  const outcome = $derived(route.text("outcome") as Outcome | undefined);
  const filter = $derived<TestFilter>({
    text: route.text("text") ?? "",
    // A run's count of passes includes those on retry.
    outcomes: outcome === "passed" ? ["passed", "passed_on_retry"] : outcome ? [outcome] : [],
    run: run ?? null,
  });
  const tests = paged((range) => api.tests(project, filter, range));

  /** The first row is chosen by default, and stays so while the list is scrolled away from it. */
  let first: number | undefined;
  const chosen = $derived.by(() => {
    first = tests.value?.total ? (tests.at(0)?.id ?? first) : undefined;
    return route.number("test") ?? first;
  });
</script>

<Screen title="Tests" fill>
  {#snippet subject()}<RunSwitcher keep={["text", "outcome", "test"]} />{/snippet}
  {#snippet actions()}{#if tests.value}<span class="small muted number">
        {plural(tests.value.total, "test")}
      </span>{/if}{/snippet}
  {#if run}
    <section aria-label="All tests">
      <div class="top row">
        <SearchBox label="Search tests" value={filter.text} onchange={(text) => setParams({ text, test: undefined })} />
        <Select
          label="Outcome in this run"
          {options}
          value={outcome}
          onchange={(outcome) => setParams({ outcome, test: undefined })}
        />
      </div>
      <Loaded query={tests}>
        {#key `${filter.text} ${outcome}`}
          <VirtualList
            label="Tests"
            list={tests}
            rowHeight={50}
            active={tests.indexOf(({ id }) => id === chosen)}
            autofocus
            onmove={({ id }) => setParams({ test: id })}
          >
            {#snippet row({ full_name, history, flakiness })}
              <div class="test row">
                <TestName name={full_name} stacked />
                {#if flakiness.flaky}<span class="tag" data-tone="passed_on_retry">Flaky</span>{/if}
                <HistoryStrip outcomes={history.slice(-STRIP_RUNS).map(({ outcome }) => outcome)} />
              </div>
            {/snippet}
          </VirtualList>
        {/key}
      </Loaded>
    </section>
    {#if chosen}
      <TestStory test={chosen} {run} />
    {:else if tests.value?.total === 0}
      <Empty
        icon={SearchX}
        title="No test fits"
        text="The search looks at test and suite names, and the outcome is the one in the open run."
      >
        <Button onclick={() => setParams({ text: undefined, outcome: undefined })}>Show all tests</Button>
      </Empty>
    {/if}
  {:else}
    <NoRuns />
  {/if}
</Screen>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(340px, 38%, 520px);
    border-right: 1px solid var(--line);
  }
  .top {
    padding: 10px 12px;
    border-bottom: 1px solid var(--line);
  }
  .test {
    padding: 0 12px 0 16px;
  }
</style>
