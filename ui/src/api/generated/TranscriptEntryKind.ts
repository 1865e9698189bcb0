// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type TranscriptEntryKind = "instructions" | "tools" | "prompt" | "reply" | "tool_call" | "tool_result" | "image";
