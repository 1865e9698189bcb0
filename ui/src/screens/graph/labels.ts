import type { Circle } from "./layout";

export const LABEL = { width: 132, height: 32, gap: 4 };

/** Of circles in screen units, largest first: those whose label fits under them without covering anything. */
export function labelled<Node extends Circle>(nodes: Node[], width: number, height: number): Node[] {
  const inSight = nodes.filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
  const kept: Node[] = [];
  const middle = ({ y, r }: Circle): number => y + r + LABEL.gap + LABEL.height / 2;
  for (const node of inSight) {
    const covers = (other: Circle): boolean => {
      const [across, down] = [
        Math.abs(other.x - node.x) - LABEL.width / 2,
        Math.abs(other.y - middle(node)) - LABEL.height / 2,
      ];
      return Math.hypot(Math.max(0, across), Math.max(0, down)) < other.r;
    };
    const meets = (other: Circle): boolean =>
      Math.abs(other.x - node.x) < LABEL.width && Math.abs(middle(other) - middle(node)) < LABEL.height;
    if (!inSight.some(covers) && !kept.some(meets)) kept.push(node);
  }
  return kept;
}
