<!-- @component A titled part whose content is built only once it is opened. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";

  let {
    title,
    note,
    open = $bindable(false),
    children,
  }: { title: string; note?: string; open?: boolean; children: Snippet } = $props();
</script>

<section class={["stack", { open }]}>
  <button type="button" class="row" aria-expanded={open} onclick={() => (open = !open)}>
    <ChevronRight class="muted" />
    <strong class="truncate">{title}</strong>
    {#if note}<span class="small muted number">{note}</span>{/if}
  </button>
  {#if open}{@render children()}{/if}
</section>

<style>
  section {
    gap: 6px;
  }
  button {
    gap: 6px;
    min-height: 24px;
    margin-left: -3px;
    border-radius: var(--radius);
  }
  .open > button > :global(svg) {
    rotate: 90deg;
  }
</style>
