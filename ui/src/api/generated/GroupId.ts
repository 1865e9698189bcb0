// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * The same from run to run, within one database.
 */
export type GroupId = number;
