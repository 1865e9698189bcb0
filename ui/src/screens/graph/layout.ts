// Places groups in a cluster for each defect type. d3-force is deterministic, so the same graph gets the same picture.
import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";

import type { DefectType, Graph, GraphNode } from "$/api";

export interface Circle {
  x: number;
  y: number;
  r: number;
}

export type Placed = GraphNode & Circle;

type Cluster = Circle & { type: DefectType; nodes: Placed[] };

export interface Layout {
  nodes: Placed[];
  clusters: Cluster[];
}

interface Link<End> {
  source: End;
  target: End;
}

/** Up to this many groups, each gets room for its label. Beyond it, labels come with zooming in. */
const ROOMY = 30;
/** A large cluster starts close to its final shape, and each of its ticks costs more. */
const TICKS = { roomy: 120, crowded: 40 };
const CLUSTER_MARGIN = 14;

function radius(tests: number, most: number): number {
  const [least, largest] = [15, Math.min(52, 15 + 5 * Math.sqrt(most))];
  return least + (largest - least) * Math.sqrt((tests - 1) / Math.max(1, most - 1));
}

/** Packs one cluster around the origin, and gives its radius. */
function pack(nodes: Placed[], edges: Link<Placed>[], room: number): number {
  // Largest in the middle, on a spiral that already has about the right size.
  let area = 0;
  nodes.forEach((node, at) => {
    const [distance, angle] = [at ? Math.sqrt(area) * 1.1 : 0, at * 2.4];
    Object.assign(node, { x: distance * Math.cos(angle), y: distance * Math.sin(angle) });
    area += (node.r + room) ** 2;
  });
  const links = edges.filter(({ source, target }) =>
    [source, target].every((end) => end.defect_type === nodes[0]?.defect_type),
  );
  const ticks = nodes.length <= ROOMY ? TICKS.roomy : TICKS.crowded;
  forceSimulation(nodes)
    .alphaDecay(1 - 0.001 ** (1 / ticks))
    .force(
      "link",
      forceLink(links).distance(({ source, target }) => source.r + target.r + 2 * room),
    )
    .force("x", forceX(0).strength(0.04))
    .force("y", forceY(0).strength(0.04))
    .force("collide", forceCollide<Placed>(({ r }) => r + room).iterations(2))
    .stop()
    .tick(ticks);
  const { x, y } = bounds(nodes);
  for (const node of nodes) Object.assign(node, { x: node.x - x, y: node.y - y });
  return Math.max(...nodes.map((node) => Math.hypot(node.x, node.y) + node.r + room)) + CLUSTER_MARGIN;
}

/** The box around some circles, by its centre. */
export function bounds(circles: Circle[]): { x: number; y: number; width: number; height: number } {
  const extent = (axis: "x" | "y"): [number, number] => [
    Math.min(...circles.map((circle) => circle[axis] - circle.r)),
    Math.max(...circles.map((circle) => circle[axis] + circle.r)),
  ];
  const [[left, right], [top, bottom]] = [extent("x"), extent("y")];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Turns a cluster so that its linked groups face those in other clusters. */
function turn(cluster: Cluster, links: Link<Placed>[]): void {
  let [along, across] = [0, 0];
  for (const { source, target } of links) {
    if ((source.defect_type === cluster.type) === (target.defect_type === cluster.type)) continue;
    const [own, other] = source.defect_type === cluster.type ? [source, target] : [target, source];
    const [x, y, toX, toY] = [own.x - cluster.x, own.y - cluster.y, other.x - cluster.x, other.y - cluster.y];
    along += x * toX + y * toY;
    across += x * toY - y * toX;
  }
  const angle = Math.atan2(across, along);
  for (const node of cluster.nodes) {
    const [x, y] = [node.x - cluster.x, node.y - cluster.y];
    node.x = cluster.x + x * Math.cos(angle) - y * Math.sin(angle);
    node.y = cluster.y + x * Math.sin(angle) + y * Math.cos(angle);
  }
}

/** Sets the clusters side by side around the largest, and moves their groups along. */
function arrange(clusters: Cluster[]): void {
  const [largest, ...others] = clusters.toSorted((one, other) => other.r - one.r);
  const reach = largest?.r ?? 0;
  others.forEach((cluster, at) =>
    Object.assign(cluster, { x: (at % 2 ? -2 : 2) * reach, y: (at < 2 ? -0.6 : 0.6) * reach }),
  );
  forceSimulation(clusters)
    .force("x", forceX(0).strength(0.03))
    .force("y", forceY(0).strength(0.05))
    .force("collide", forceCollide<Circle>(({ r }) => r + reach / 16).iterations(4))
    .stop()
    .tick(300);
  for (const { nodes, x, y } of clusters)
    for (const node of nodes) Object.assign(node, { x: node.x + x, y: node.y + y });
}

export function layOut(graph: Graph): Layout {
  const room = graph.nodes.length <= ROOMY ? 48 : 7;
  const most = graph.nodes[0]?.tests ?? 1;
  const nodes = graph.nodes.map((node) => ({ ...node, x: 0, y: 0, r: radius(node.tests, most) }));
  const byGroup = new Map(nodes.map((node) => [node.group, node]));
  const links = graph.edges.flatMap(({ from, to }) => {
    const [source, target] = [byGroup.get(from), byGroup.get(to)];
    return source && target ? [{ source, target }] : [];
  });
  const clusters = [...new Set(nodes.map(({ defect_type }) => defect_type))].map((type) => {
    const own = nodes.filter(({ defect_type }) => defect_type === type);
    return { type, nodes: own, x: 0, y: 0, r: pack(own, links, room) };
  });
  arrange(clusters);
  for (const cluster of clusters) turn(cluster, links);
  return { nodes, clusters };
}
