// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Analysis } from "./Analysis";
import type { Category } from "./Category";
import type { GroupId } from "./GroupId";
import type { Signature } from "./Signature";
import type { TestId } from "./TestId";

/**
 * One test's failure in one run.
 */
export type FailureView = { 
/**
 * The full name.
 */
test: string, test_id: TestId, headline: string, passed_on_retry: boolean, signature: Signature, group: GroupId, category: Category, analysis: Analysis, };
