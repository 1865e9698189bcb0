// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { Source } from "./Source";

/**
 * What one failure is finally said to be: a user's verdict where there is one, and otherwise the automatic finding.
 */
export type Analysis = { defect_type: DefectType, source: Source, 
/**
 * From 0 to 1.
 */
confidence: number, description: string, 
/**
 * A ticket.
 */
link: string | null, 
/**
 * No user made or confirmed it for this very failure.
 */
auto_analysed: boolean, };
