// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * In percent.
 */
export type PassRate = number;
