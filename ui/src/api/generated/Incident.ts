// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Analysis } from "./Analysis";
import type { GroupId } from "./GroupId";
import type { GroupState } from "./GroupState";
import type { Sighting } from "./Sighting";

/**
 * A group's life across runs.
 */
export type Incident = { group: GroupId, 
/**
 * As of the run in which it was last seen.
 */
headline: string, analysis: Analysis, state: GroupState, 
/**
 * Even where that was before the period.
 */
first_seen: Sighting, last_seen: Sighting, 
/**
 * Affected within the period.
 */
runs: number, tests: number, failures: number, passed_on_retry: number, };
