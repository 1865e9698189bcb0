// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Names a file or a long text by its content.
 */
export type ContentId = string;
