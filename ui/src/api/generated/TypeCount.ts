// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";

export type TypeCount = { defect_type: DefectType, groups: number, 
/**
 * Those that stayed failed.
 */
failures: number, };
