// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { AiSummary } from "./AiSummary";
import type { WatchEvent } from "./WatchEvent";

export type HostEvent = { "kind": "changed" } | { "kind": "dragging", over: boolean, } | { "kind": "offered", paths: Array<string>, } | { "kind": "watched", event: WatchEvent, } | { "kind": "investigating" } | { "kind": "investigated", summary: AiSummary | null, error: string | null, cancelled: boolean, by_user: boolean, } | { "kind": "menu", command: string, };
