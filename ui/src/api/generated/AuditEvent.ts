// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Verdict } from "./Verdict";

export type AuditEvent = { "kind": "verdict", verdict: Verdict, test: string | null, } | { "kind": "merge", groups: number, reason: string, } | { "kind": "split", tests: number, reason: string, } | { "kind": "undo", act: string, };
