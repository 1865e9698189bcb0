// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";

/**
 * How unsteady a test is. The score and its four parts run from 0 to 1.
 */
export type Flakiness = { score: number, 
/**
 * The share of runs that passed only on a retry.
 */
retry_recovery: number, 
/**
 * How often the outcome switched between pass and fail over the last 10 runs.
 */
switch_rate: number, 
/**
 * The coefficient of variation of the duration.
 */
duration_variation: number, 
/**
 * How different its failures are from one another.
 */
signature_variety: number, 
/**
 * A judgement apart from the score: regressions and outages switch outcomes too, and are not flaky.
 */
flaky: boolean, 
/**
 * There are too few runs to judge.
 */
too_little_history: boolean, 
/**
 * The first of the runs in a row that it has failed up to now.
 */
broken_since: RunId | null, 
/**
 * Why it is or is not flaky, in plain words.
 */
reason: string, };
