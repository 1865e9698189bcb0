// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RuleMatch } from "./RuleMatch";

/**
 * What a pattern would match in the latest runs.
 */
export type RulePreview = { runs_searched: number, failures_searched: number, matches: number, 
/**
 * Matches that have a user's verdict, which a rule leaves alone.
 */
judged: number, 
/**
 * One for each group, newest first.
 */
examples: Array<RuleMatch>, };
