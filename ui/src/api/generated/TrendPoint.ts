// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Figures } from "./Figures";
import type { RunId } from "./RunId";
import type { Timestamp } from "./Timestamp";

export type TrendPoint = { 
/**
 * Of the run, the day or the week.
 */
start: Timestamp, 
/**
 * The latest in it.
 */
run: RunId | null, 
/**
 * By run only: the days since the run before, where that is unusually long.
 */
gap_days: number | null, figures: Figures, };
