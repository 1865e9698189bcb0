// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * What one point of a trend stands for. Days are in UTC, and weeks begin on Monday.
 */
export type TrendStep = "run" | "day" | "week";
