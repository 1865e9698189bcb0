// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Who gave an analysis, highest rank first.
 */
export type Source = "user" | "rule" | "agent" | "classifier";
