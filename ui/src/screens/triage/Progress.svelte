<!-- @component What is left to judge, and the run's failures by type. Each type filters the list. -->
<script lang="ts">
  import { defectTypeLabels, type TriageSummary } from "$/api";
  import { count, plural } from "$/lib/format";
  import Meter from "$/lib/Meter.svelte";
  import { defectTypeIcons } from "$/lib/vocabulary";

  import { chosenValues, toggleValue } from "./filter";

  const { summary }: { summary: TriageSummary } = $props();
</script>

<div class="progress row">
  <p class="number">
    {#if summary.left_to_judge}
      <strong>{count(summary.left_to_judge)} left to judge</strong>
      <span class="muted">of {plural(summary.groups, "group")}</span>
    {:else}
      <strong>All judged</strong> <span class="muted">{plural(summary.groups, "group")}</span>
    {/if}
  </p>
  <div class="grow" data-tone="passed"><Meter label="Groups judged" value={summary.judged} /></div>
</div>
<div class="row tight" role="group" aria-label="Failed tests by type">
  {#each summary.by_type as { defect_type, groups, failures } (defect_type)}
    {const Glyph = $derived(defectTypeIcons[defect_type])}
    {const label = $derived(
      `${defectTypeLabels[defect_type]}: ${plural(failures, "failed test")} in ${plural(groups, "group")}`,
    )}
    {const pressed = $derived(chosenValues("type").includes(defect_type))}
    <button
      type="button"
      class="row number"
      data-tone={defect_type}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={!groups && !failures && !pressed}
      onclick={() => toggleValue("type", defect_type)}
    >
      <Glyph class="toned" />{count(failures)}
    </button>
  {/each}
</div>

<style>
  .progress {
    gap: 14px;
    padding: 0 2px;
  }
  button {
    flex: auto;
    justify-content: center;
    gap: 5px;
    height: 26px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone-fill) 10%, transparent);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  button:hover:enabled,
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 1px var(--tone-fill);
  }
  button:disabled {
    background: var(--hover);
    filter: grayscale(1);
    opacity: 0.5;
  }
</style>
