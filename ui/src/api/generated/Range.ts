// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * The part of a long list that is wanted.
 */
export type Range = { offset: number, limit: number, };
