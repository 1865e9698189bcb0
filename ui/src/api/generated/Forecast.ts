// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TestRisk } from "./TestRisk";

export type Forecast = { 
/**
 * How many runs it learnt from.
 */
runs: number, 
/**
 * In a run of the same tests as the latest.
 */
expected_failures: number, 
/**
 * Likeliest first, and how many there are in all.
 */
tests: Array<TestRisk>, total: number, };
