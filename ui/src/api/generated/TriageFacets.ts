// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * The owners and suites among a run's failures, to filter by.
 */
export type TriageFacets = { owners: Array<string>, suites: Array<string>, };
