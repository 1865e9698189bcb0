// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * The values that a project's runs and tests have, to filter by.
 */
export type TrendFacets = { branches: Array<string>, environments: Array<string>, suites: Array<string>, owners: Array<string>, };
