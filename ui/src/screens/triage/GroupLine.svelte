<script lang="ts">
  import Check from "@lucide/svelte/icons/check";

  import { defectTypeLabels, type GroupRow, groupStateLabels } from "$/api";
  import { plural, splitName } from "$/lib/format";
  import TypeBadge from "$/lib/TypeBadge.svelte";

  import Tick from "./Tick.svelte";

  /** `nested` where it stands under its cause. */
  const { group, selected, nested }: { group: GroupRow; selected: boolean; nested: boolean } = $props();
  const { defect_type, source, auto_analysed } = $derived(group.analysis);

  const known = $derived(source === "rule" ? "Rule" : auto_analysed ? "Remembered" : "Judged");
  const { suite, own } = $derived(splitName(group.lead_name));
  /** A lone test's name says more than its number. */
  const size = $derived.by(() => {
    if (!group.failed) return `${plural(group.passed_on_retry, "pass", "passes")} on retry`;
    return group.failed > 1 ? plural(group.failed, "test") : own;
  });
  const place = $derived(group.failed === 1 ? suite : group.failed > 1 ? `${own} and others` : own);
</script>

<div class={["line", { nested }]} data-tone={defect_type}>
  <Tick {selected}><TypeBadge type={defect_type} compact /></Tick>
  <div class="text">
    <p class="headline" title={group.headline}>{group.headline || own}</p>
    <p class="small muted truncate" title={group.lead_name}>{place}</p>
  </div>
  <p class="facts row small muted">
    <span class="type toned">{defectTypeLabels[defect_type]}{group.mixed ? " and others" : ""}</span>
    <span class="truncate grow">{size}</span>
    {#if group.known}
      <span class="tag" title={known}>
        <Check /><span class={{ "hidden-label": group.state === "back_again" }}>{known}</span>
      </span>
    {/if}
    {#if group.state === "back_again" || (group.state === "new" && !group.known)}
      <span class="tag fresh">{groupStateLabels[group.state]}</span>
    {/if}
  </p>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: start;
    gap: 2px 9px;
    padding: 0 12px 0 14px;
  }
  .line > :global(.tick) {
    margin-top: -4px;
  }
  .nested {
    padding-left: 36px;
  }
  /* Two lines in every row: where the headline needs only one, where it failed has the other. */
  .text {
    height: 36px;
    overflow: hidden;
    line-height: 18px;
  }
  .headline {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .facts {
    grid-column: 2;
    gap: 6px;
    height: 20px;
  }
  .type {
    margin-right: 2px;
    flex: none;
  }
  .fresh {
    background: color-mix(in srgb, var(--accent-fill) 12%, transparent);
    color: var(--accent);
  }
</style>
