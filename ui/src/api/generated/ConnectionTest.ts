// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type ConnectionTest = { model: string, url: string, 
/**
 * `None` where it answered.
 */
problem: string | null, milliseconds: number, };
