// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";
import type { Timestamp } from "./Timestamp";
import type { Tokens } from "./Tokens";
import type { TranscriptKind } from "./TranscriptKind";
import type { TranscriptOutcome } from "./TranscriptOutcome";

export type TranscriptRow = { id: number, kind: TranscriptKind, at: Timestamp, model: string, url: string, run: RunId | null, group: GroupId | null, 
/**
 * The group's headline, or the question.
 */
subject: string, outcome: TranscriptOutcome, 
/**
 * The outcome in a sentence.
 */
result: string, 
/**
 * The tools that it called.
 */
steps: Array<string>, tokens: Tokens, };
