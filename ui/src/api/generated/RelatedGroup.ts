// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Analysis } from "./Analysis";
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";

export type RelatedGroup = { group: GroupId, 
/**
 * This run if the group is in it, and otherwise the latest that it is in.
 */
run: RunId, headline: string, analysis: Analysis, 
/**
 * For a look-alike: from 0 to 1, and what keeps the two apart.
 */
similarity: number | null, difference: string | null, };
