import type { Place, Step } from "$/api";

/** A line that a piece of evidence points at. */
export type Spot = Extract<Place, { kind: "line" }>;

/** Whether the spot is in the step at `path`, or anywhere under it. */
export function isWithin(spot: Spot | undefined, step: Step, path: number[]): boolean {
  const part = spot?.part;
  if (part?.kind === "step") return path.every((index, depth) => part.path[depth] === index);
  if (part?.kind !== "attachment") return false;
  return (
    step.attachments.some(({ content }) => content === part.content) ||
    step.steps.some((inner) => isWithin(spot, inner, path))
  );
}

/** An attachment for the element that shows the spot. It scrolls there again for each new spot. */
export const bringIntoSight =
  (spot: object | undefined) =>
  (element: Element): void => {
    if (spot) requestAnimationFrame(() => element.scrollIntoView({ block: "center" }));
  };
