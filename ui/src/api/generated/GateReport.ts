// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GatedFailure } from "./GatedFailure";
import type { Run } from "./Run";

/**
 * Secrets are masked, since this goes to build logs.
 */
export type GateReport = { run: Run, passed: boolean, 
/**
 * What stops the run as a whole, such as tests that did not run.
 */
problems: Array<string>, 
/**
 * Both are by group, and then in the order the tests ran.
 */
blocking: Array<GatedFailure>, let_through: Array<GatedFailure>, 
/**
 * What the run was compared with, or could not be.
 */
notes: Array<string>, };
