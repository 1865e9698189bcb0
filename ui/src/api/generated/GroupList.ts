// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { GroupRow } from "./GroupRow";
import type { Page } from "./Page";
import type { TriageSummary } from "./TriageSummary";

export type GroupList = { groups: Page<GroupRow>, 
/**
 * Of all pages.
 */
order: Array<GroupId>, 
/**
 * How many more groups meet the filter, but are known and folded away.
 */
folded: number, 
/**
 * Of the whole run, whatever the filter.
 */
summary: TriageSummary, };
