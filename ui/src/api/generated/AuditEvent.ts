// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Verdict } from "./Verdict";
import type { Waiver } from "./Waiver";

export type AuditEvent = { "kind": "verdict", verdict: Verdict, test: string | null, } | { "kind": "merge", groups: number, reason: string, } | { "kind": "split", tests: number, reason: string, } | { "kind": "waive", waiver: Waiver, } | { "kind": "undo", act: string, };
