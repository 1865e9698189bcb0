<!-- @component A test's outcomes, oldest first. Height tells them apart as well as colour does. -->
<script lang="ts">
  import type { Outcome } from "$/api";

  import { outcomeLabels } from "./vocabulary";

  const HEIGHTS: Record<Outcome, number> = { failed: 14, passed_on_retry: 10, passed: 6, skipped: 2 };
  const [BAR, STEP] = [4, 6];

  const { outcomes }: { outcomes: Outcome[] } = $props();
  const label = $derived(`Oldest first: ${outcomes.map((outcome) => outcomeLabels[outcome].toLowerCase()).join(", ")}`);

  // One path for each outcome, because a list of strips would otherwise be thousands of elements.
  const bars = (kind: Outcome): string =>
    outcomes
      .map((outcome, at) =>
        outcome === kind ? `M${at * STEP} ${HEIGHTS.failed}h${BAR}v-${HEIGHTS[kind]}h-${BAR}z` : "",
      )
      .join("");
</script>

<svg role="img" width={Math.max(0, (outcomes.length - 1) * STEP + BAR)} height={HEIGHTS.failed}>
  <title>{label}</title>
  {#each new Set(outcomes) as kind (kind)}<path data-tone={kind} d={bars(kind)} />{/each}
</svg>

<style>
  path {
    fill: var(--tone-fill);
  }
</style>
