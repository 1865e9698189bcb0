// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";

export type Verdict = { defect_type: DefectType, description: string, 
/**
 * A ticket.
 */
link: string | null, };
