<!-- @component A row's icon, which turns into a check box under the pointer. The list handles the click. -->
<script lang="ts" module>
  /** Whether a move to a row was meant to select it. */
  export const selects = (event: MouseEvent | KeyboardEvent): boolean =>
    event instanceof MouseEvent &&
    (event.ctrlKey ||
      event.metaKey ||
      event.composedPath().some((part) => part instanceof Element && part.matches(".tick")));
</script>

<script lang="ts">
  import Square from "@lucide/svelte/icons/square";
  import SquareCheck from "@lucide/svelte/icons/square-check";
  import type { Snippet } from "svelte";

  const { selected, children }: { selected: boolean; children: Snippet } = $props();
</script>

<span class={["tick", { selected }]}>
  {#if selected}
    <SquareCheck /><span class="hidden-label">Selected</span>
  {:else}
    <span class="icon">{@render children()}</span><span class="box muted"><Square /></span>
  {/if}
</span>

<style>
  .tick {
    position: relative;
    display: flex;
    flex: none;
    margin: -6px;
    padding: 6px;
  }
  .selected {
    color: var(--accent);
  }
  .icon,
  .tick:hover .box {
    display: flex;
  }
  .box,
  .tick:hover .icon {
    display: none;
  }
</style>
