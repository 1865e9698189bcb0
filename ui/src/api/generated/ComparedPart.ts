// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ChangeCounts } from "./ChangeCounts";
import type { Counts } from "./Counts";

/**
 * A suite, or an owner's tests. The name is empty for the tests that have none.
 */
export type ComparedPart = { name: string, earlier: Counts, later: Counts, earlier_pass_rate: number | null, later_pass_rate: number | null, changes: ChangeCounts, };
