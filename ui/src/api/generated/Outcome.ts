// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * How a test ended, over all its attempts.
 */
export type Outcome = "passed" | "passed_on_retry" | "failed" | "skipped";
