// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * In a period, a test counts as failing where it failed at least once.
 */
export type TestChange = "newly_failing" | "back_again" | "fixed" | "still_failing" | "newly_skipped" | "added" | "gone" | "slower";
