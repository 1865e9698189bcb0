// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * What an open dialog lets the user choose.
 */
export type PathKind = "file" | "files" | "folder" | "folders";
