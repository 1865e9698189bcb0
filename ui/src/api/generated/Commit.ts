// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Timestamp } from "./Timestamp";

export type Commit = { id: string, summary: string, author: string, at: Timestamp, 
/**
 * The changed files that the failure's trace or test names.
 */
files: Array<string>, };
