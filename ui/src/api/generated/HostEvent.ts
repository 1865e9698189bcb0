// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { WatchEvent } from "./WatchEvent";

export type HostEvent = { "kind": "changed" } | { "kind": "dragging", over: boolean, } | { "kind": "offered", paths: Array<string>, } | { "kind": "watched", event: WatchEvent, } | { "kind": "menu", command: string, };
