// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TypeCount } from "./TypeCount";

export type TriageSummary = { groups: number, 
/**
 * Groups that no user or rule has decided.
 */
left_to_judge: number, 
/**
 * The share of the groups that are decided.
 */
judged: number, 
/**
 * One for each defect type.
 */
by_type: Array<TypeCount>, };
