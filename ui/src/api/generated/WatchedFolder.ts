// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type WatchedFolder = { path: string, 
/**
 * How long its files must stay as they are.
 */
quiet_seconds: number, };
