// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TranscriptEntry } from "./TranscriptEntry";
import type { TranscriptSummary } from "./TranscriptSummary";

export type Transcript = { summary: TranscriptSummary, entries: Array<TranscriptEntry>, };
