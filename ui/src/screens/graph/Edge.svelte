<!-- @component A link from rim to rim. A follow-up has an arrow, from the cause to what follows. -->
<script lang="ts">
  import type { GraphEdgeKind } from "$/api";

  import { edgeKinds } from "./edges";
  import type { Circle } from "./layout";

  const {
    source,
    target,
    kind,
    strong,
    faded,
  }: { source: Circle; target: Circle; kind: GraphEdgeKind; strong?: boolean; faded?: boolean } = $props();

  const [across, down] = $derived([target.x - source.x, target.y - source.y]);
  const end = $derived(Math.hypot(across, down) - target.r - 2);
</script>

<path
  class={[kind, { strong, faded }]}
  transform="translate({source.x} {source.y}) rotate({(Math.atan2(down, across) * 180) / Math.PI})"
  d="M{source.r + 2} 0H{end}{kind === 'follow_up' ? 'm-6 -4l6 4l-6 4' : ''}"
  stroke-dasharray={edgeKinds[kind].dashes}
/>

<style>
  path {
    fill: none;
    stroke: var(--text-3);
    stroke-width: 1.5px;
    stroke-linecap: round;
    stroke-opacity: 0.55;
    pointer-events: none;
  }
  .follow_up {
    stroke: var(--follow_up_error-fill);
    stroke-opacity: 1;
  }
  .strong {
    stroke-width: 2px;
    stroke-opacity: 1;
  }
  .faded {
    stroke-opacity: 0.1;
  }
</style>
