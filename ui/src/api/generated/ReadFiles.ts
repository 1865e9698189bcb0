// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * A report, or a folder of the many files that make up one.
 */
export type ReadFiles = { path: string, format: string, files: number, };
