<!-- @component A test's outcomes, oldest first. Height tells them apart as well as colour does. -->
<script lang="ts">
  import type { Outcome } from "$/api";

  import { outcomeLabels } from "./vocabulary";

  const { outcomes }: { outcomes: Outcome[] } = $props();
  const label = $derived(`Oldest first: ${outcomes.map((outcome) => outcomeLabels[outcome].toLowerCase()).join(", ")}`);
</script>

<span role="img" aria-label={label} title={label}>
  {#each outcomes as outcome, at (at)}<i data-tone={outcome}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: end;
    gap: 2px;
    height: 14px;
  }
  i {
    width: 4px;
    height: 6px;
    border-radius: 1px;
    background: var(--tone-fill);
  }
  [data-tone="failed"] {
    height: 14px;
  }
  [data-tone="passed_on_retry"] {
    height: 10px;
  }
  [data-tone="skipped"] {
    height: 2px;
  }
</style>
