<!-- @component The left of Triage: how far the work is, the filter, and the groups. -->
<script lang="ts">
  import type { GroupRow } from "$/api";
  import { plural } from "$/lib/format";
  import Keys from "$/lib/Keys.svelte";
  import Notice from "$/lib/Notice.svelte";
  import VirtualList from "$/lib/VirtualList.svelte";
  import { route } from "$/state/router.svelte";

  import { type Bench, type Groups, toggle } from "./bench.svelte";
  import { isFiltered, toggleKnown } from "./filter";
  import FilterBar from "./FilterBar.svelte";
  import GroupLine from "./GroupLine.svelte";
  import Progress from "./Progress.svelte";
  import SelectionBar from "./SelectionBar.svelte";
  import { selects } from "./Tick.svelte";

  const { bench, groups }: { bench: Bench; groups: Groups } = $props();

  const listed = $derived(new Set(groups.order));
  const active = $derived(groups.order.indexOf(bench.chosen ?? 0));

  function onmove({ id }: GroupRow, index: number, event: MouseEvent | KeyboardEvent): void {
    if (event.shiftKey)
      groups.order
        .slice(Math.min(active, index), Math.max(active, index) + 1)
        .forEach((group) => bench.selectedGroups.add(group));
    else if (selects(event)) toggle(bench.selectedGroups, id);
    bench.choose(id);
  }
</script>

<section aria-label="Groups">
  <div class="top stack">
    <Progress summary={groups.summary} />
    <FilterBar run={bench.run} />
    {#if groups.linked && !listed.has(groups.linked) && !isFiltered()}<Notice>
        The group that you asked for has no failure in this run.
      </Notice>{/if}
  </div>
  {#if groups.total}
    <VirtualList label="Groups" list={bench.groups} rowHeight={76} {active} autofocus {onmove}>
      {#snippet row(group)}
        <GroupLine {group} selected={bench.selectedGroups.has(group.id)} nested={listed.has(group.caused_by ?? 0)} />
      {/snippet}
    </VirtualList>
  {:else}
    <div class="grow"></div>
  {/if}
  {#if bench.selectedGroups.size}
    <SelectionBar {bench} of="group" />
  {:else if groups.folded || (route.text("known") && groups.summary.left_to_judge && !isFiltered())}
    <button type="button" class="known row small muted" onclick={toggleKnown}>
      <span class="grow">
        {groups.folded ? `Show ${plural(groups.folded, "known group")}` : "Fold known groups away"}
      </span>
      <Keys keys="h" />
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(320px, 33%, 460px);
    border-right: 1px solid var(--line);
  }
  .top {
    gap: 10px;
    padding: 12px 12px 10px;
    border-bottom: 1px solid var(--line);
  }
  .known {
    flex: none;
    height: 36px;
    padding: 0 12px 0 16px;
    border-top: 1px solid var(--line);
  }
  .known:hover {
    background: var(--hover);
  }
</style>
