// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";

/**
 * Gives a verdict to every failure whose error type, message or trace matches.
 */
export type PatternRule = { 
/**
 * A regular expression, matched without regard to case.
 */
pattern: string, defect_type: DefectType, description: string, link: string | null, };
