// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TestId } from "./TestId";

export type TestRisk = { test_id: TestId, 
/**
 * The full name.
 */
test: string, 
/**
 * That it fails, if the next run has it.
 */
probability: number, reason: string, in_latest_run: boolean, };
