// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Analysis } from "./Analysis";
import type { GroupId } from "./GroupId";
import type { GroupState } from "./GroupState";

/**
 * One group to deal with, and what that gains.
 */
export type NextAction = { group: GroupId, 
/**
 * What to do, such as "Fix the product bug".
 */
title: string, headline: string, state: GroupState, analysis: Analysis, 
/**
 * The failures that it clears, with the follow-up errors that it causes.
 */
clears: number, follow_ups: number, passed_on_retry: number, 
/**
 * The run's pass rate with this and every action before it done.
 */
pass_rate_after: number | null, 
/**
 * Such as "clears 14 of 31 failures".
 */
gain: string, };
