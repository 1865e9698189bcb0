<!-- @component A titled part of a screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, hint, actions, children }: { title: string; hint?: string; actions?: Snippet; children?: Snippet } =
    $props();
</script>

<section class="stack">
  <div class="row">
    <div class="grow">
      <h2>{title}</h2>
      {#if hint}<p class="small muted">{hint}</p>{/if}
    </div>
    {@render actions?.()}
  </div>
  {@render children?.()}
</section>

<style>
  section {
    gap: 10px;
  }
</style>
