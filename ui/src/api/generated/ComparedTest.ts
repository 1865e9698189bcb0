// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ComparedFailure } from "./ComparedFailure";
import type { TestChange } from "./TestChange";
import type { TestId } from "./TestId";
import type { TestTally } from "./TestTally";

export type ComparedTest = { test_id: TestId, test: string, changes: Array<TestChange>, earlier: TestTally, later: TestTally, 
/**
 * In the later side's last run or, failing that, the earlier side's.
 */
failure: ComparedFailure | null, };
