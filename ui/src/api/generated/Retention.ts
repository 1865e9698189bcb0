// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Off where neither is set. A run goes once it is past either limit.
 */
export type Retention = { days: number | null, runs: number | null, };
