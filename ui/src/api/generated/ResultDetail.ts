// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { LineKind } from "./LineKind";
import type { Outcome } from "./Outcome";
import type { TestResult } from "./TestResult";

export type ResultDetail = { full_name: string, outcome: Outcome, result: TestResult, 
/**
 * Whose code each line of each trace is: by attempt, then by failure, then by line.
 */
trace_lines: Array<Array<Array<LineKind>>>, };
