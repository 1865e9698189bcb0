// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Bundled = { runs: number, decisions: number, 
/**
 * Attachments that are neither text nor pictures, such as browser traces, and so cannot be checked for secrets.
 */
left_out: number, };
