// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * One count for each test, by its final outcome. `retried_to_pass` is a part of `passed`.
 */
export type Counts = { passed: number, failed: number, skipped: number, retried_to_pass: number, };
