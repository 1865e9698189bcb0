<!-- @component One control with its label and a hint. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<label class="stack tight">
  <span>{label}</span>
  {@render children()}
  {#if hint}<small class="small muted">{hint}</small>{/if}
</label>

<style>
  span {
    font-weight: 500;
  }
</style>
