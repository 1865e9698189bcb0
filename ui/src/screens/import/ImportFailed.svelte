<script lang="ts">
  import Dialog from "$/lib/Dialog.svelte";
  import Notice from "$/lib/Notice.svelte";

  const { cause, close }: { cause: string; close: () => void } = $props();
</script>

<Dialog title="The import failed" width={560} {close}>
  <Notice tone="failed"><p class="prose">{cause}</p></Notice>
  <p class="muted">A run is stored whole or not at all, so nothing that you had has changed.</p>
</Dialog>
