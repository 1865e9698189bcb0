// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { Signature } from "./Signature";

export type PastFailure = { signature: Signature, group: GroupId, defect_type: DefectType, 
/**
 * How many tests of that run failed in the same group.
 */
group_size: number, 
/**
 * Its category is likely flaky.
 */
looks_flaky: boolean, 
/**
 * Its attempts came from separate launches.
 */
separate_launches: boolean, 
/**
 * The time spent on attempts before the last.
 */
retry_ms: number, };
