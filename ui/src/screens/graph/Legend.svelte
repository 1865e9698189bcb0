<script lang="ts">
  import type { Graph, GraphEdgeKind } from "$/api";
  import { plural } from "$/lib/format";

  import Edge from "./Edge.svelte";
  import { edgeKinds } from "./edges";

  const { graph, crowded }: { graph: Graph; crowded: boolean } = $props();
  const kinds = Object.keys(edgeKinds) as GraphEdgeKind[];
</script>

<p class="legend row wrap small muted">
  <span>
    {plural(graph.nodes.length, "group")} in {plural(graph.runs, "run")}, sized by tests{graph.left_out
      ? `; ${plural(graph.left_out, "smaller one")} not drawn`
      : ""}
  </span>
  {#each kinds as kind (kind)}
    <span class="row tight">
      <svg width="28" height="12" aria-hidden="true">
        <Edge {kind} source={{ x: 0, y: 6, r: 0 }} target={{ x: 28, y: 6, r: 0 }} strong />
      </svg>
      {edgeKinds[kind].title}
    </span>
  {/each}
  {#if crowded}<span>Point at a group for its links</span>{/if}
</p>

<style>
  .legend {
    position: absolute;
    bottom: 12px;
    left: 10px;
    gap: 0 16px;
    max-width: calc(100% - 20px);
    padding: 4px 6px;
    border-radius: var(--radius);
    background: var(--surface);
    pointer-events: none;
  }
</style>
