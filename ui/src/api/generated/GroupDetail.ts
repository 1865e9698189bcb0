// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { FailureAnalysis } from "./FailureAnalysis";
import type { GroupLife } from "./GroupLife";
import type { GroupRow } from "./GroupRow";

export type GroupDetail = { group: GroupRow, life: GroupLife, 
/**
 * Of the lead member.
 */
lead: FailureAnalysis, };
