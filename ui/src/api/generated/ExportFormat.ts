// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type ExportFormat = "html" | "markdown" | "json" | "csv" | "trend_csv";
