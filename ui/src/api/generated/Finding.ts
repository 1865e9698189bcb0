// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Answered } from "./Answered";
import type { CategoryFinding } from "./CategoryFinding";
import type { Claim } from "./Claim";
import type { Commit } from "./Commit";
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { LookAlike } from "./LookAlike";
import type { RunnerUp } from "./RunnerUp";
import type { Source } from "./Source";

/**
 * The automatic analysis of a group in one run. Members that passed on retry have findings of their own.
 */
export type Finding = { defect_type: DefectType, source: Source, 
/**
 * From 0 to 1.
 */
confidence: number, 
/**
 * One or two sentences.
 */
description: string, 
/**
 * A ticket, from a project rule.
 */
link: string | null, category: CategoryFinding, 
/**
 * Why, in plain words.
 */
explanation: Array<Claim>, 
/**
 * D1 to D8, where the investigation ran.
 */
answers: Array<Answered>, 
/**
 * The rule that chose the type, in plain words.
 */
rule: string | null, runner_up: RunnerUp | null, 
/**
 * What would settle it. Never empty when the type is to investigate.
 */
missing: Array<string>, 
/**
 * The failure that a follow-up error follows from.
 */
caused_by: GroupId | null, look_alikes: Array<LookAlike>, 
/**
 * Commits between the last pass and the first failure.
 */
suspect_commits: Array<Commit>, 
/**
 * Why failures with different signatures are in this group.
 */
merge_reasons: Array<string>, };
