// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type GraphEdgeKind = "follow_up" | "look_alike" | "fails_together";
