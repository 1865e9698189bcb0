// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * What one line of a stack trace is: a frame of somebody's code, or other text.
 */
export type LineKind = "text" | "product" | "test" | "library";
