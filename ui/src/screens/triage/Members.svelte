<!-- @component A group's tests. The chosen one's result is shown below them. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import SquareCheck from "@lucide/svelte/icons/square-check";

  import { api, type FailureView, type GroupRow } from "$/api";
  import { plural } from "$/lib/format";
  import OutcomeIcon from "$/lib/OutcomeIcon.svelte";
  import TestName from "$/lib/TestName.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import VirtualList from "$/lib/VirtualList.svelte";
  import { useCommands } from "$/state/commands";
  import { paged } from "$/state/data.svelte";

  import { type Bench, toggle } from "./bench.svelte";
  import SelectionBar from "./SelectionBar.svelte";
  import Tick, { selects } from "./Tick.svelte";

  const { bench, group }: { bench: Bench; group: GroupRow } = $props();
  const ROW = 30;
  /** The half row shows that the list scrolls. */
  const ROWS_IN_SIGHT = 6.5;

  let section = $state<HTMLElement>();
  let text = $state("");

  const id = $derived(group.id);
  const size = $derived(group.failed + group.passed_on_retry);
  const shown = $derived(bench.member?.failure.test_id);
  const members = paged((range) => api.members(bench.run, id, text, range));
  const active = $derived(members.indexOf(({ test_id }) => test_id === shown));

  async function onmove({ test_id }: FailureView, index: number, event: MouseEvent | KeyboardEvent): Promise<void> {
    const [from, to] = [Math.max(0, Math.min(active, index)), Math.max(active, index)];
    bench.choose(id, test_id);
    if (event.shiftKey) {
      const { rows } = await api.members(bench.run, id, text, { offset: from, limit: to - from + 1 });
      rows.forEach((row) => bench.selectedTests.add(row.test_id));
    } else if (selects(event)) toggle(bench.selectedTests, test_id);
  }

  async function step(by: number): Promise<void> {
    const next = active + by < 0 ? undefined : await members.fetch(active + by);
    if (next) bench.choose(id, next.test_id);
    section?.scrollIntoView();
  }

  useCommands("Tests of the group", () => [
    { title: "Next test", icon: ArrowDown, keys: "n", repeats: true, run: () => step(1) },
    { title: "Previous test", icon: ArrowUp, keys: "p", repeats: true, run: () => step(-1) },
    { title: "Select this test", icon: SquareCheck, keys: "shift+x", run: () => toggle(bench.selectedTests, shown) },
  ]);
</script>

{#if size > 1}
  <section bind:this={section} class="members stack">
    <div class="row">
      <h3 class="grow">{plural(size, "test")}</h3>
      {#if size > ROWS_IN_SIGHT}<input
          aria-label="Search this group"
          placeholder="Search this group"
          spellcheck="false"
          bind:value={text}
        />{/if}
    </div>
    <div class="card">
      {#if members.value?.total === 0}
        <p class="padded muted">No test of this group fits.</p>
      {:else}
        <div class="rows" style:height="{Math.min(members.value?.total ?? size, ROWS_IN_SIGHT) * ROW}px">
          <VirtualList label="Tests of the group" list={members} rowHeight={ROW} {active} {onmove}>
            {#snippet row({ test, test_id, passed_on_retry, analysis })}
              <div class="member row">
                <Tick selected={bench.selectedTests.has(test_id)}>
                  <OutcomeIcon outcome={passed_on_retry ? "passed_on_retry" : "failed"} />
                </Tick>
                <TestName name={test} />
                {#if analysis.defect_type !== group.analysis.defect_type}<TypeBadge type={analysis.defect_type} />{/if}
              </div>
            {/snippet}
          </VirtualList>
        </div>
      {/if}
      {#if bench.selectedTests.size}<SelectionBar {bench} of="test" />{/if}
    </div>
  </section>
{/if}

<style>
  .members {
    scroll-margin-top: 14px;
    flex: none;
    gap: 8px;
  }
  .card {
    overflow: hidden;
    border-radius: var(--radius);
  }
  .rows {
    margin-bottom: -1px;
  }
  .member {
    padding: 0 10px;
  }
</style>
