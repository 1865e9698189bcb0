// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { PassRate } from "./PassRate";

/**
 * With nothing set, every failure that nobody has quarantined or accepted stops the gate.
 */
export type GatePolicy = { 
/**
 * A branch. A test that fails there in the same way is let through.
 */
baseline: string | null, 
/**
 * Where not empty, the other defect types are let through. To investigate never is.
 */
fail_on: Array<DefectType>, 
/**
 * Alone, it is all that counts. With the options above, it is one more condition.
 */
min_pass_rate: PassRate | null, 
/**
 * Patterns for the suites that need not run.
 */
optional_suites: Array<string>, };
