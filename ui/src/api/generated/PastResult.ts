// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Outcome } from "./Outcome";
import type { PastFailure } from "./PastFailure";
import type { RunId } from "./RunId";

/**
 * One entry of a test's history.
 */
export type PastResult = { run: RunId, 
/**
 * Equal for runs on the same branch and environment.
 */
lane: number, outcome: Outcome, duration_ms: number, failure: PastFailure | null, };
