// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Flakiness } from "./Flakiness";
import type { PastResult } from "./PastResult";
import type { TestId } from "./TestId";

export type TestSummary = { id: TestId, full_name: string, suite: string, owner: string | null, 
/**
 * Over the project's latest runs, oldest first.
 */
history: Array<PastResult>, flakiness: Flakiness, };
