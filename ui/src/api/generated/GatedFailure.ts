// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { Signature } from "./Signature";
import type { TestId } from "./TestId";

export type GatedFailure = { 
/**
 * The full name.
 */
test: string, test_id: TestId, group: GroupId, signature: Signature, headline: string, defect_type: DefectType, 
/**
 * Why it is let through, or why something that might have let it through does not.
 */
why: string | null, };
