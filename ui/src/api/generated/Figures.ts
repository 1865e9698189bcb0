// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Counts } from "./Counts";
import type { PerType } from "./PerType";

/**
 * Over one or more runs.
 */
export type Figures = { runs: number, counts: Counts, pass_rate: number | null, 
/**
 * Failed tests, and set-ups or suites that failed outside any test.
 */
failures: number, by_type: PerType<number>, per_run: PerType<number>, 
/**
 * Results that passed on a retry, or whose failure the analysis puts down to flakiness.
 */
flaky_results: number, 
/**
 * Of the results that were not skipped.
 */
flaky_share: number | null, 
/**
 * The mean over the runs of the time that all attempts took.
 */
duration_ms: number | null, 
/**
 * Groups whose tests passed again.
 */
fixes: number, 
/**
 * The median, from a group's first failing run to the run in which it passed.
 */
time_to_fix_ms: number | null, 
/**
 * Failures that have a defect type without a person having judged that very failure.
 */
decided_automatically: number, automatic_share: number | null, };
