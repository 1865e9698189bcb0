// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Milliseconds since the Unix epoch. Written out as ISO 8601 in UTC.
 */
export type Timestamp = string;
