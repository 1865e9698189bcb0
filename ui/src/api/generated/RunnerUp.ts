// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";

export type RunnerUp = { defect_type: DefectType, 
/**
 * The one piece of evidence that would have chosen it.
 */
deciding_evidence: string, };
