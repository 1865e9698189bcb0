// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type TranscriptKind = "quick" | "investigation" | "question";
