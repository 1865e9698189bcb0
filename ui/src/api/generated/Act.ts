// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";

/**
 * What was recorded.
 */
export type Act = { 
/**
 * For [`App::undo`].
 */
id: string, 
/**
 * How many of the run's failures it was made on.
 */
failures: number, 
/**
 * False for a verdict on passes on retry alone, which later runs never reuse.
 */
remembered: boolean, 
/**
 * The group that a merge or split led to.
 */
group: GroupId | null, };
