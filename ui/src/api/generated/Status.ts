// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * How one attempt or step ended. Error, broken and timed out are all `Failed`.
 */
export type Status = "passed" | "failed" | "skipped";
