// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Category } from "./Category";
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { GroupState } from "./GroupState";
import type { Source } from "./Source";

/**
 * A group is listed when one of its members meets every condition. An empty list sets none.
 */
export type GroupFilter = { 
/**
 * Words to find in a test's name or message.
 */
text: string, defect_types: Array<DefectType>, sources: Array<Source>, categories: Array<Category>, states: Array<GroupState>, owners: Array<string>, suites: Array<string>, min_confidence: number | null, max_confidence: number | null, 
/**
 * Leaves out the groups that a user or a rule has decided, for as long as others are left to judge.
 */
fold_known: boolean, 
/**
 * Is listed although it is known, because a link led to it.
 */
unfolded: GroupId | null, };
