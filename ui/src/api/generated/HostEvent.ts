// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type HostEvent = { "kind": "changed" } | { "kind": "dragging", over: boolean, } | { "kind": "offered", paths: Array<string>, } | { "kind": "menu", command: string, };
