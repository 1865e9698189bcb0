// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { PerType } from "./PerType";

export type OwnerFailures = { 
/**
 * Empty for the tests that have none.
 */
owner: string, failures: number, by_type: PerType<number>, 
/**
 * Tests that failed at least once.
 */
tests: number, };
