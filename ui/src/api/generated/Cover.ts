// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Cover = { "kind": "holds", "why": string } | { "kind": "lacking", "why": string | null };
