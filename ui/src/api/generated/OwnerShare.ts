// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type OwnerShare = { 
/**
 * Empty for the tests that have none.
 */
owner: string, tests: number, };
