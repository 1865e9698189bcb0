// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type OwnerRule = { 
/**
 * Text to find in a test's full name or its file, whatever the case. `*` stands for anything.
 */
pattern: string, owner: string, };
