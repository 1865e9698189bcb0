// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Direction } from "./Direction";
import type { FlakyEntry } from "./FlakyEntry";

/**
 * The tests to repair or quarantine.
 */
export type FlakyBoard = { 
/**
 * How many runs it looks at.
 */
runs: number, flaky_count: number, broken_count: number, quarantined_count: number, 
/**
 * Tests that failed at times, but are neither flaky nor broken.
 */
unsteady_count: number, 
/**
 * Time lost to retries, over all tests.
 */
retry_ms: number, 
/**
 * Of the flaky tests together.
 */
direction: Direction, 
/**
 * The chosen list, worst first, and how long it is in all.
 */
tests: Array<FlakyEntry>, total: number, };
