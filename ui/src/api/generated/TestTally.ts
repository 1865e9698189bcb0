// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Counts } from "./Counts";

export type TestTally = { counts: Counts, 
/**
 * The mean of its passes.
 */
duration_ms: number, };
