import type { WaiverKind } from "$/api";

export const waiverLabels: Record<WaiverKind, string> = { quarantine: "Quarantined", acceptance: "Accepted" };
