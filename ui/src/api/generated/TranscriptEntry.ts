// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TranscriptEntryKind } from "./TranscriptEntryKind";

/**
 * One thing that was sent or received. Each request holds all the entries before it.
 */
export type TranscriptEntry = { kind: TranscriptEntryKind, 
/**
 * For a tool call or its result, the tool.
 */
tool: string | null, text: string, };
