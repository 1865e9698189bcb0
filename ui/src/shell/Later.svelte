<script lang="ts">
  import type { Component } from "svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then screen}<screen.default />{/await}
