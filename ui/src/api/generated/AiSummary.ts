// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Tokens } from "./Tokens";

export type AiSummary = { 
/**
 * That were open, or product bugs not seen before.
 */
groups: number, 
/**
 * Of those, the ones that a model's answers decided or confirmed.
 */
settled: number, 
/**
 * Those that were not sent again, because the model has left them open twice.
 */
given_up: number, tokens: Tokens, 
/**
 * Each cost one exchange or one MCP server.
 */
problems: Array<string>, 
/**
 * Why the rest was not done. The built-in results stand there.
 */
stopped: string | null, };
