<!-- @component A group as a circle. Given `tests`, it is the chosen one and they stand around it. -->
<script lang="ts">
  import { defectTypeLabels, type FailureView } from "$/api";
  import { count, plural } from "$/lib/format";
  import { go } from "$/state/router.svelte";

  import type { Placed } from "./layout";

  interface Props {
    node: Placed;
    faded: boolean;
    tests?: FailureView[];
    /** By Tab. One group is, and J and K lead to the rest. */
    reachable: boolean;
    onchoose: () => void;
    onhover: (over: boolean) => void;
  }

  const { node, faded, tests, reachable, onchoose, onhover }: Props = $props();
  const SMALLEST_WITH_NUMBER = 9;

  const orbit = $derived(Math.max(node.r + 18, (tests?.length ?? 0) * 2.2));
  const open = (test?: number): void => go("triage", { run: node.run, group: node.group, test });

  function onkeydown(event: KeyboardEvent): void {
    if (tests || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    onchoose();
  }
</script>

<g transform="translate({node.x} {node.y})" data-tone={node.defect_type} class={{ faded }}>
  {#each tests ?? [] as { test, test_id }, at (test_id)}
    {const angle = $derived((2 * Math.PI * at) / (tests?.length ?? 1))}
    <!-- The panel lists the same tests for the keyboard and for screen readers. -->
    <g class="test" aria-hidden="true" transform="rotate({(angle * 180) / Math.PI})" onclick={() => open(test_id)}>
      <title>{test}</title>
      <line y1={-node.r} y2={-orbit} />
      <circle cy={-orbit} r="5" />
    </g>
  {/each}
  <g
    class="node"
    role="button"
    tabindex={reachable ? 0 : -1}
    aria-pressed={!!tests}
    aria-label="{node.headline}: {defectTypeLabels[node.defect_type]}, {plural(node.tests, 'test')}"
    onclick={onchoose}
    ondblclick={() => open()}
    {onkeydown}
    onpointerenter={() => onhover(true)}
    onpointerleave={() => onhover(false)}
  >
    <circle r={node.r} />
    {#if node.r >= SMALLEST_WITH_NUMBER}<text dy="0.35em" font-size={Math.min(15, 6 + node.r / 3)}>
        {count(node.tests)}
      </text>{/if}
  </g>
</g>

<style>
  .faded {
    opacity: 0.25;
  }
  .node,
  .test {
    outline: 0;
    cursor: pointer;
  }
  circle {
    fill: color-mix(in srgb, var(--tone-fill) 28%, var(--surface));
    stroke: var(--tone-fill);
    stroke-width: 1.5px;
  }
  .node:is(:hover, [aria-pressed="true"]) circle {
    stroke-width: 3px;
  }
  .node:focus-visible circle {
    stroke: var(--accent);
    stroke-width: 3px;
  }
  .test:hover circle {
    fill: var(--tone-fill);
  }
  line {
    stroke: var(--tone-fill);
  }
  text {
    fill: var(--text);
    font-weight: 600;
    text-anchor: middle;
    pointer-events: none;
  }
</style>
