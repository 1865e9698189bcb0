// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";

export type UsageRow = { 
/**
 * The day, or the run's name.
 */
name: string, 
/**
 * Unless it has been deleted.
 */
run: RunId | null, requests: number, input: number, output: number, };
