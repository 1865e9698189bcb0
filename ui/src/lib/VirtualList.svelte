<!--
@component A `paged` list of rows of one height, of which only those in sight exist. It fills its parent. Rows are
options, so they hold no links or buttons of their own.
-->
<script lang="ts" generics="Row">
  import { onMount, type Snippet, untrack } from "svelte";

  import type { PagedList } from "$/state/data.svelte";

  interface Props {
    label: string;
    list: PagedList<Row>;
    rowHeight: number;
    /** The index of the highlighted row, which is kept in sight. */
    active?: number;
    /** The arrow keys or a click have moved to a row. */
    onmove?: (row: Row, index: number, event: MouseEvent | KeyboardEvent) => void;
    /** A row was clicked, or Enter was pressed on it. */
    onopen?: (row: Row) => void;
    /** For a list beside its details, where a click only chooses: Enter or a double click on a row. */
    onenter?: (row: Row) => void;
    /** Takes the focus when it appears, unless the user is typing. */
    autofocus?: boolean;
    row: Snippet<[Row, number]>;
  }

  let { label, list, rowHeight, active = $bindable(-1), onmove, onopen, onenter, autofocus, row }: Props = $props();
  const id = $props.id();
  const OVERSCAN = 4;

  let viewport: HTMLElement;
  let top = $state(0);
  let height = $state(0);

  const total = $derived(list.value?.total ?? 0);
  const last = $derived(Math.min(total - 1, Math.ceil((top + height) / rowHeight) + OVERSCAN));
  const first = $derived(Math.max(0, Math.min(last, Math.floor(top / rowHeight)) - OVERSCAN));
  const indexes = $derived(Array.from({ length: last - first + 1 }, (_, at) => first + at));

  $effect(() => {
    if (list.value) list.show(first, Math.max(first, last));
  });

  $effect(() => {
    if (active < 0 || !height) return;
    const start = active * rowHeight;
    viewport.scrollTop = Math.min(start, Math.max(viewport.scrollTop, start + rowHeight - height));
    untrack(() => (top = viewport.scrollTop));
  });

  onMount(() => {
    if (autofocus && !document.activeElement?.matches("input, dialog *")) viewport.focus();
  });

  async function move(index: number, event: MouseEvent | KeyboardEvent): Promise<void> {
    const target = Math.max(0, Math.min(total - 1, index));
    active = target;
    const found = list.at(target) ?? (await list.fetch(target));
    if (found === undefined) return;
    onmove?.(found, target, event);
    if (event instanceof MouseEvent) onopen?.(found);
  }

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.floor(height / rowHeight);
    const steps = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: total, Home: -total };
    const step = event.ctrlKey || event.metaKey ? undefined : steps[event.key as keyof typeof steps];
    const current = list.at(active);
    if (step) void move(active + step, event);
    else if (event.key === "Enter" && current !== undefined) (onenter ?? onopen)?.(current);
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={viewport}
  bind:clientHeight={height}
  class={["viewport", { unmarked: active < 0 }]}
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={active >= first && active <= last ? `${id}-${active}` : undefined}
  onscroll={() => (top = viewport.scrollTop)}
  {onkeydown}
>
  <div class="rows" style:height="{total * rowHeight}px" style:padding-top="{first * rowHeight}px">
    {#each indexes as index (index)}
      {const item = $derived(list.at(index))}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
      <div
        id="{id}-{index}"
        role="option"
        aria-selected={index === active}
        aria-posinset={index + 1}
        aria-setsize={total}
        aria-label={item === undefined ? "Loading" : undefined}
        style:height="{rowHeight}px"
        onclick={(event) => move(index, event)}
        ondblclick={() => item !== undefined && onenter?.(item)}
      >
        {#if item !== undefined}{@render row(item, index)}{:else}<i class="coming"></i>{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1;
    height: 100%;
    min-height: 0;
    overflow: hidden auto;
    outline: 0;
    overflow-anchor: none;
  }
  [role="option"] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    contain: strict;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  [role="option"]:hover {
    background: var(--hover);
  }
  [role="option"][aria-selected="true"] {
    background: var(--selected);
  }
  .viewport:focus-visible [aria-selected="true"] {
    box-shadow: inset 2px 0 var(--accent);
  }
  .unmarked:focus-visible [role="option"]:first-child {
    box-shadow: inset 2px 0 var(--accent);
  }
  .coming {
    align-self: center;
    width: 55%;
    height: 10px;
    margin-left: 16px;
    border-radius: 5px;
    background: var(--hover);
  }
</style>
