// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { UsageRow } from "./UsageRow";

/**
 * Over the last 30 days. A day is one of UTC.
 */
export type AiUsage = { daily_tokens: number, used_today: number, 
/**
 * Newest first.
 */
days: Array<UsageRow>, runs: Array<UsageRow>, };
