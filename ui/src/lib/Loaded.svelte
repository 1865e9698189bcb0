<!-- @component Shows a query's value, or its loading or error state. -->
<script lang="ts" generics="Value">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import type { Snippet } from "svelte";

  import { type Query, refresh } from "$/state/data.svelte";

  import Button from "./Button.svelte";
  import Empty from "./Empty.svelte";

  const { query, children }: { query: Query<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if query.error !== undefined}
  <Empty icon={CircleAlert} tone="failed" title="This could not be loaded" text={query.error}>
    <Button onclick={refresh}>Try again</Button>
  </Empty>
{:else if query.value === undefined}
  <div class="stack" role="status" aria-label="Loading" aria-busy="true"><i></i><i></i><i></i></div>
{:else}
  {@render children(query.value)}
{/if}

<style>
  /* Most answers come at once, so the placeholder waits before it shows. */
  div {
    flex: 1;
    padding: var(--gutter);
    animation: appear 0.3s 0.2s backwards;
  }
  i {
    width: 40%;
    height: 14px;
    border-radius: 4px;
    background: var(--hover);
  }
  i:nth-child(2) {
    width: 85%;
  }
  i:nth-child(3) {
    width: 65%;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
