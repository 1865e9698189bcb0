<!-- @component Ends a form of settings, and stays in sight while there is something to save. -->
<script lang="ts">
  import Button from "./Button.svelte";
  import Notice from "./Notice.svelte";

  const { changed, busy, error }: { changed: boolean; busy: boolean; error?: string } = $props();
</script>

<div class={["save stack", { changed }]}>
  {#if error}<Notice tone="failed">{error}</Notice>{/if}
  <div class="row">
    <Button type="submit" variant="primary" disabled={!changed || busy}>Save</Button>
    {#if changed}<span class="small muted">You have unsaved changes.</span>{/if}
  </div>
</div>

<style>
  .save {
    margin-block: -12px;
    padding-block: 12px;
    background: var(--surface);
  }
  .changed {
    position: sticky;
    bottom: 0;
    box-shadow: 0 -1px var(--line);
  }
</style>
