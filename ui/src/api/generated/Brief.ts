// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ChangeCounts } from "./ChangeCounts";
import type { Counts } from "./Counts";
import type { NextAction } from "./NextAction";
import type { PerType } from "./PerType";
import type { Run } from "./Run";
import type { TrendDirection } from "./TrendDirection";
import type { TrendFilter } from "./TrendFilter";

/**
 * One run for a lead: what changed, which way the trend goes, and what to do first.
 */
export type Brief = { run: Run, 
/**
 * The run's own, unless a suite or an owner was chosen.
 */
counts: Counts, pass_rate: number | null, 
/**
 * Failed tests, and set-ups or suites that failed outside any test.
 */
failures: number, by_type: PerType<number>, 
/**
 * The latest earlier run on the same branch and environment with mostly the same tests.
 */
previous: Run | null, 
/**
 * The pass rate less the previous run's.
 */
pass_rate_change: number | null, 
/**
 * All 0 without a previous run.
 */
changes: ChangeCounts, direction: TrendDirection, 
/**
 * The runs that lead up to this one.
 */
trend: TrendFilter, 
/**
 * The state of the run in one sentence.
 */
headline: string, 
/**
 * Largest gain first.
 */
actions: Array<NextAction>, 
/**
 * How many more there are.
 */
further_actions: number, };
