// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ContentId } from "./ContentId";

/**
 * A text within an attempt. Indexes count from 0.
 */
export type Part = { "kind": "message", failure: number, } | { "kind": "trace", failure: number, } | { "kind": "log", index: number, } | { "kind": "step", path: Array<number>, } | { "kind": "attachment", name: string, content: ContentId, };
