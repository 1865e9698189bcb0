<script lang="ts">
  import Download from "@lucide/svelte/icons/download";

  import Empty from "$/lib/Empty.svelte";
</script>

<div class="drop-target">
  <Empty
    icon={Download}
    title="Drop to import"
    text="Folders, report files and zip archives. The results stay on this computer."
  />
</div>

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: 8px;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--selected) 94%, transparent);
  }
</style>
