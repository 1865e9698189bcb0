// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type FlakyList = "flaky" | "broken" | "quarantined" | "unsteady";
