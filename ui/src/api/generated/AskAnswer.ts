// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Reference } from "./Reference";
import type { Tokens } from "./Tokens";

export type AskAnswer = { 
/**
 * The model's own words, which nothing has checked.
 */
answer: string, 
/**
 * What it looked at, and what it names of all that it was shown.
 */
references: Array<Reference>, model: string, steps: Array<string>, tokens: Tokens, transcript: number, 
/**
 * With MCP servers.
 */
problems: Array<string>, };
