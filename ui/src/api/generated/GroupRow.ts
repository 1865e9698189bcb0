// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Analysis } from "./Analysis";
import type { Category } from "./Category";
import type { GroupId } from "./GroupId";
import type { GroupState } from "./GroupState";
import type { TestId } from "./TestId";

/**
 * A group as of one run.
 */
export type GroupRow = { id: GroupId, headline: string, 
/**
 * Members that stayed failed, and members that passed on retry.
 */
failed: number, passed_on_retry: number, state: GroupState, 
/**
 * The member that speaks for the group. `analysis` and `category` are its own.
 */
lead: TestId, lead_name: string, analysis: Analysis, category: Category, 
/**
 * Some members that stayed failed have another defect type.
 */
mixed: boolean, 
/**
 * For a follow-up error, the group of this run that it follows from.
 */
caused_by: GroupId | null, 
/**
 * A user or a project rule has decided it, so it is not left to judge.
 */
known: boolean, };
