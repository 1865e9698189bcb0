// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * The eight questions of an investigation.
 */
export type Question = "d1" | "d2" | "d3" | "d4" | "d5" | "d6" | "d7" | "d8";
