// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Parameter = { 
/**
 * Empty for a positional parameter.
 */
name: string, value: string, };
