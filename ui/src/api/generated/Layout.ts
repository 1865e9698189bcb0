// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * How the reports that were given divide into runs.
 */
export type Layout = "guess" | "one_run" | "run_per_part" | "run_per_launch";
