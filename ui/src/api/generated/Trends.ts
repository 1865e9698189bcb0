// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Figures } from "./Figures";
import type { Incident } from "./Incident";
import type { Onset } from "./Onset";
import type { OwnerFailures } from "./OwnerFailures";
import type { SlowerTest } from "./SlowerTest";
import type { TrendDirection } from "./TrendDirection";
import type { TrendPoint } from "./TrendPoint";
import type { TrendStep } from "./TrendStep";

export type Trends = { step: TrendStep, 
/**
 * Oldest first. A day or week without runs is a point without runs.
 */
points: Array<TrendPoint>, total: Figures, direction: TrendDirection, 
/**
 * Where the largest incidents began.
 */
onsets: Array<Onset>, 
/**
 * Open ones first, and then the largest.
 */
incidents: Array<Incident>, incident_count: number, open_incident_count: number, 
/**
 * Most time added first.
 */
slower: Array<SlowerTest>, slower_count: number, 
/**
 * Most failures first. Empty where no test has an owner.
 */
owners: Array<OwnerFailures>, };
