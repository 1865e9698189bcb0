// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Captured text, such as `stdout`, `stderr` or `log`.
 */
export type Log = { name: string, text: string, };
