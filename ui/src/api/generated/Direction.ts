// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Direction = "improving" | "steady" | "worsening" | "unknown";
