import type { GraphEdgeKind } from "$/api";

/** The dashes tell the kinds apart without colour. */
export const edgeKinds: Record<GraphEdgeKind, { title: string; dashes?: string }> = {
  follow_up: { title: "Causes" },
  look_alike: { title: "Looks alike", dashes: "6 4" },
  fails_together: { title: "Fails together", dashes: "1 5" },
};
