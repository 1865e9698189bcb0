<!-- @component A defect type: the same colour and icon everywhere. `compact` shows the icon alone. -->
<script lang="ts">
  import { type DefectType, defectTypeLabels } from "$/api";

  import { defectTypeIcons } from "./vocabulary";

  const { type, compact }: { type: DefectType; compact?: boolean } = $props();
  const Glyph = $derived(defectTypeIcons[type]);
  const label = $derived(defectTypeLabels[type]);
</script>

{#if compact}
  <span class="compact toned" data-tone={type} role="img" aria-label={label} title={label}><Glyph /></span>
{:else}
  <span class="tag" data-tone={type}><Glyph />{label}</span>
{/if}

<style>
  .compact {
    display: inline-flex;
    flex: none;
  }
</style>
