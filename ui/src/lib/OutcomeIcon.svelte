<script lang="ts">
  import type { Outcome } from "$/api";

  import { outcomeIcons, outcomeLabels } from "./vocabulary";

  const { outcome }: { outcome: Outcome } = $props();
  const Glyph = $derived(outcomeIcons[outcome]);
</script>

<span class="toned" data-tone={outcome} role="img" aria-label={outcomeLabels[outcome]} title={outcomeLabels[outcome]}>
  <Glyph />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
