// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";

export type GraphNode = { group: GroupId, 
/**
 * The latest run of the period that it is in.
 */
run: RunId, headline: string, defect_type: DefectType, 
/**
 * Different tests, over the period.
 */
tests: number, runs: number, };
