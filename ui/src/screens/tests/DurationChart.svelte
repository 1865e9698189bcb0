<!-- @component A bar for each run: as high as the test was slow, and marked by how it ended. -->
<script lang="ts">
  import type { StoryEntry } from "$/api";
  import { date, duration } from "$/lib/format";
  import { outcomeIcons, outcomeLabels } from "$/lib/vocabulary";

  /** `results` are newest first. */
  const { results, shown, onchoose }: { results: StoryEntry[]; shown: number; onchoose: (run: number) => void } =
    $props();
  const MOST_BARS = 60;
  const WIDEST_BAR = 80;

  const bars = $derived(results.slice(0, MOST_BARS).reverse());
  const longest = $derived(Math.max(...bars.map(({ duration_ms }) => duration_ms)));
  const ends = $derived([...new Set([bars[0], bars.at(-1)].map((bar) => bar && date(bar.run.started_at)))]);
</script>

<section class="stack tight">
  <div class="row">
    <h3 class="grow">Duration and outcome</h3>
    <span class="small muted number">longest {duration(longest)}</span>
  </div>
  <div style:max-width="{bars.length * WIDEST_BAR}px">
    <div class="bars">
      {#each bars as { run, outcome, duration_ms } (run.id)}
        {const Glyph = $derived(outcomeIcons[outcome])}
        {const label = $derived(`${run.name}: ${outcomeLabels[outcome].toLowerCase()}, ${duration(duration_ms)}`)}
        <button
          type="button"
          data-tone={outcome}
          title={label}
          aria-label={label}
          aria-pressed={run.id === shown}
          onclick={() => onchoose(run.id)}
        >
          <i style:height="{2 + (62 * duration_ms) / (longest || 1)}px"></i>
          <Glyph class="toned" />
        </button>
      {/each}
    </div>
    <p class="row small muted number">
      {#each ends as day (day)}<span>{day}</span>{/each}
    </p>
  </div>
</section>

<style>
  .bars {
    display: flex;
    height: 92px;
  }
  button {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 4px;
    min-width: 0;
    padding-bottom: 4px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed="true"] {
    background: var(--selected);
  }
  button :global(svg) {
    width: min(12px, 100%);
    height: 12px;
  }
  i {
    width: min(22px, 70%);
    border-radius: 2px;
    background: var(--tone-fill);
  }
  p {
    justify-content: space-between;
    margin-top: 2px;
  }
</style>
