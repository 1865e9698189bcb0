// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TestId } from "./TestId";

/**
 * Median durations of a test's passes, early and late in the period.
 */
export type SlowerTest = { test_id: TestId, test: string, earlier_ms: number, later_ms: number, };
