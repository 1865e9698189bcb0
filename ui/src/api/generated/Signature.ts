// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * A short name for the shape of a failure, the same on every machine: 16 hex digits.
 */
export type Signature = string;
