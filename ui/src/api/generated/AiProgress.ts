// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";

export type AiProgress = { run: RunId | null, 
/**
 * Of the groups of that run that go to a model.
 */
groups_done: number, groups: number, group: GroupId | null, headline: string, 
/**
 * What has been done for this group or question so far.
 */
steps: Array<string>, };
