<!-- @component Two days, kept in the route's parameters `first` and `last`. -->
<script lang="ts">
  import { route, setParams } from "$/state/router.svelte";

  const { label, first, last }: { label: string; first: string; last: string } = $props();
</script>

{#snippet day(name: string, end: string)}
  <input
    class="number"
    size="11"
    placeholder="YYYY-MM-DD"
    aria-label="{label}: {end} day"
    bind:value={() => route.text(name) ?? "", (typed) => setParams({ [name]: typed })}
  />
{/snippet}

<span class="row">{@render day(first, "first")}<span class="muted">to</span>{@render day(last, "last")}</span>
