// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * How many runs or decisions were new where they went, and how many were there already.
 */
export type Merged = { added: number, known: number, };
