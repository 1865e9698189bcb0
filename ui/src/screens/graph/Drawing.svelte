<!-- @component The graph itself. What does not fit the filter fades but stays, so that nothing moves. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { select } from "d3-selection";
  import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
  import { untrack } from "svelte";

  import { defectTypeLabels, type FailureView, type Graph, type GraphNode } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { plural } from "$/lib/format";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { useCommands } from "$/state/commands";

  import Edge from "./Edge.svelte";
  import { LABEL, labelled } from "./labels";
  import { bounds, type Circle, layOut } from "./layout";
  import Legend from "./Legend.svelte";
  import Node from "./Node.svelte";

  interface Props {
    graph: Graph;
    fits: (node: GraphNode) => boolean;
    chosen: number | undefined;
    /** Of the chosen group. */
    tests: FailureView[];
    onchoose: (group: number | undefined) => void;
  }

  const { graph, fits, chosen, tests, onchoose }: Props = $props();
  const MARGIN = 44;
  const LARGEST_FIT = 1.5;
  const LABELLED_ZOOM = 0.4;
  /** Beyond this, a group's weaker links show only while it is pointed at or chosen. */
  const MOST_EDGES = 60;
  const MOST_STRETCH = 1.8;
  /** The right edge, which the chosen group's panel covers. */
  const COVERED = 400;
  /** A circle grows no further on screen, so that zooming in makes room for labels. */
  const FULL_SIZE_ZOOM = 1.2;

  let svg: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);
  let view = $state.raw(zoomIdentity);
  let hovered = $state<number>();
  let movedByUser = false;

  // A refresh that changes nothing leaves the picture alone.
  const content = $derived(JSON.stringify(graph));
  const layout = $derived((void content, untrack(() => layOut(graph))));
  const box = $derived(bounds(layout.clusters));
  const fitting = $derived({ across: (width - MARGIN) / box.width, down: (height - 2 * MARGIN) / box.height });
  /** Spare width goes between the groups, where their labels need it. */
  const stretch = $derived(Math.max(1, Math.min(MOST_STRETCH, fitting.across / Math.min(LARGEST_FIT, fitting.down))));

  const onScreen = <Shape extends Circle>(shape: Shape, scale: number): Shape => ({
    ...shape,
    x: view.applyX(shape.x * stretch),
    y: view.applyY(shape.y),
    r: shape.r * scale,
  });
  const nodes = $derived(layout.nodes.map((node) => onScreen(node, Math.min(view.k, FULL_SIZE_ZOOM))));
  const clusters = $derived(layout.clusters.map((cluster) => onScreen(cluster, view.k)));
  const byGroup = $derived(new Map(nodes.map((node) => [node.group, node])));

  const closed = $derived(!chosen);
  const focus = $derived(hovered ?? chosen);
  const near = $derived(
    new Set(graph.edges.flatMap(({ from, to }) => (from === focus || to === focus ? [from, to] : []))),
  );
  const faded = (node: GraphNode): boolean =>
    node.group !== focus && (!fits(node) || (near.size > 0 && !near.has(node.group)));
  const labels = $derived(
    labelled(view.k < LABELLED_ZOOM ? [] : nodes.filter(fits), width, height).filter(({ group }) => group !== chosen),
  );
  const crowded = $derived(graph.edges.length > MOST_EDGES);
  const edges = $derived(
    graph.edges.filter(({ from, to, kind }) => !crowded || kind === "follow_up" || from === focus || to === focus),
  );
  const pointed = $derived(byGroup.get(hovered ?? 0));

  const zooming = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.05, 8])
    .clickDistance(4)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      view = transform;
      movedByUser ||= !!sourceEvent;
    });

  function fit(): void {
    const scale = Math.min(LARGEST_FIT, fitting.across, fitting.down);
    zooming.transform(
      select(svg),
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-box.x * stretch, -box.y),
    );
    movedByUser = false;
  }

  function zoomBy(factor: number): void {
    const node = byGroup.get(chosen ?? 0);
    zooming.scaleBy(select(svg), factor, node ? [node.x, node.y] : [width / 2, height / 2]);
    movedByUser = true;
  }

  function step(by: number): void {
    const found = layout.nodes.filter(fits);
    const next = found[found.findIndex(({ group }) => group === chosen) + by];
    if (next) onchoose(next.group);
  }

  /** Pans no further than it takes to have the group in sight. */
  function uncover(group: number): void {
    const node = byGroup.get(group);
    const beyond = (value: number, most: number): number =>
      (Math.max(2 * MARGIN, Math.min(most, value)) - value) / view.k;
    if (node)
      zooming.translateBy(select(svg), beyond(node.x, width - COVERED - node.r), beyond(node.y, height - 2 * MARGIN));
  }

  $effect(() => void select(svg).call(zooming).on("dblclick.zoom", null));
  $effect(() => {
    void layout;
    movedByUser = false;
  });
  $effect(() => {
    // Also once the panel closes, so that what was panned aside for it comes back.
    void closed;
    if (layout && width && height && !movedByUser) untrack(fit);
  });
  $effect(() => {
    if (chosen && layout && width) untrack(() => uncover(chosen));
  });

  const zoomCommands = [
    { title: "Zoom in", icon: ZoomIn, keys: "=", repeats: true, run: () => zoomBy(1.5) },
    { title: "Zoom out", icon: ZoomOut, keys: "-", repeats: true, run: () => zoomBy(1 / 1.5) },
    { title: "Fit to the window", icon: Maximize, keys: "0", run: fit },
  ];

  useCommands("Graph", () => [
    { title: "Next group", keys: "j", repeats: true, run: () => step(1) },
    { title: "Previous group", keys: "k", repeats: true, run: () => step(-1) },
    ...zoomCommands,
  ]);
</script>

<div class="drawing grow" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (Escape does the same) -->
  <svg
    bind:this={svg}
    role="group"
    aria-label="Groups and their links"
    onclick={(event) => event.target === svg && onchoose(undefined)}
  >
    {#each clusters as { type, x, y, r } (type)}
      <g class="cluster" data-tone={type}>
        <ellipse cx={x} cy={y} rx={r * stretch} ry={r} />
        <text {x} y={y - r + 4}>{defectTypeLabels[type]}</text>
      </g>
    {/each}
    {#each edges as { from, to, kind } (`${from} ${to}`)}
      {const source = $derived(byGroup.get(from))}
      {const target = $derived(byGroup.get(to))}
      {#if source && target}<Edge
          {source}
          {target}
          {kind}
          strong={from === focus || to === focus}
          faded={faded(source) || faded(target)}
        />{/if}
    {/each}
    {#each nodes as node, at (node.group)}
      <Node
        {node}
        faded={faded(node)}
        tests={node.group === chosen ? tests : undefined}
        reachable={chosen ? node.group === chosen : !at}
        onchoose={() => onchoose(node.group)}
        onhover={(over) => (hovered = over ? node.group : undefined)}
      />
    {/each}
  </svg>
  {#each labels.filter((node) => !faded(node)) as { group, headline, x, y, r } (group)}
    <p
      class="label"
      aria-hidden="true"
      style:width="{LABEL.width}px"
      style:left="{x}px"
      style:top="{y + r + LABEL.gap}px"
    >
      {headline}
    </p>
  {/each}
  {#if pointed && hovered !== chosen}
    <div
      class={["tip floating stack tight", { above: pointed.y > height / 2 }]}
      role="tooltip"
      style:left="{Math.max(170, Math.min(width - 170, pointed.x))}px"
      style:top="{pointed.y}px"
      style:--clear="{pointed.r + 6}px"
    >
      <p class="prose">{pointed.headline}</p>
      <p class="row small muted">
        <TypeBadge type={pointed.defect_type} />{plural(pointed.tests, "test")} in {plural(pointed.runs, "run")}
      </p>
    </div>
  {/if}
  <Legend {graph} {crowded} />
  <div class="zoom row card">
    {#each zoomCommands as { title, icon, run } (title)}<Button variant="quiet" {title} {icon} onclick={run} />{/each}
  </div>
</div>

<style>
  .drawing {
    position: relative;
    overflow: hidden;
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: grab;
  }
  .cluster {
    pointer-events: none;
  }
  .cluster ellipse {
    fill: var(--tone-fill);
    fill-opacity: 0.05;
    stroke: var(--tone-fill);
    stroke-opacity: 0.25;
  }
  .cluster text {
    fill: var(--tone);
    stroke: var(--surface);
    stroke-width: 10px;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: var(--text-sm);
    font-weight: 600;
    text-anchor: middle;
  }
  .label,
  .tip {
    position: absolute;
    pointer-events: none;
  }
  .label {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    translate: -50%;
    color: var(--text-2);
    font-size: var(--text-xs);
    line-height: 15px;
    text-shadow:
      0 0 2px var(--surface),
      0 0 2px var(--surface),
      0 0 3px var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .tip {
    z-index: 1;
    width: 320px;
    padding: 8px 12px;
    translate: -50% var(--clear);
  }
  .above {
    translate: -50% calc(-100% - var(--clear));
  }
  .zoom {
    position: absolute;
    left: 12px;
    top: 12px;
    gap: 0;
    border-radius: var(--radius);
  }
</style>
