// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Outcome } from "./Outcome";
import type { RunId } from "./RunId";

export type TestFilter = { 
/**
 * Words to find in the full name.
 */
text: string, 
/**
 * In `run`. Empty for all tests.
 */
outcomes: Array<Outcome>, 
/**
 * The latest by default.
 */
run: RunId | null, };
