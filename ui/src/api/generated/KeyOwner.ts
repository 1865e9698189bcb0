// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Endpoint } from "./Endpoint";
import type { McpServer } from "./McpServer";

export type KeyOwner = { "endpoint": Endpoint } | { "server": McpServer };
