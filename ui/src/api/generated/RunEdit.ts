// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type RunEdit = { name: string, 
/**
 * All of them: one that is left out is removed.
 */
attributes: { [key in string]: string }, };
