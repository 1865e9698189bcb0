<!-- @component A table in a card. Its children are rows. `columns` gives each heading its width, or 0 for the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Button from "./Button.svelte";
  import { count } from "./format";

  interface Props {
    columns: Record<string, number>;
    /** How many rows are not shown, and what shows more of them. */
    unlisted?: number;
    onmore?: () => void;
    children: Snippet;
  }

  const { columns, unlisted = 0, onmore, children }: Props = $props();
</script>

<div class="card">
  <table>
    <thead>
      <tr>
        {#each Object.entries(columns) as [heading, width] (heading)}
          <th class="truncate" style:width={width ? `${width}px` : undefined}>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>{@render children()}</tbody>
  </table>
  {#if unlisted > 0}<p>
      <Button variant="quiet" onclick={onmore}>Show more of the other {count(unlisted)}</Button>
    </p>{/if}
</div>

<style>
  table {
    table-layout: fixed;
  }
  table :global(:is(th, td):first-child) {
    padding-left: 16px;
  }
  tbody :global(tr:hover) {
    background: var(--sunken);
  }
  tbody :global(a:hover) {
    color: var(--accent);
  }
  p {
    padding: 4px 6px;
    border-top: 1px solid var(--line);
  }
</style>
