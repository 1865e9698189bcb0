// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";
import type { Target } from "./Target";
import type { Verdict } from "./Verdict";

export type VerdictRequest = { run: RunId, targets: Array<Target>, verdict: Verdict, 
/**
 * For a follow-up error: the group that it follows from, where the analysis did not find that itself.
 */
cause: GroupId | null, };
