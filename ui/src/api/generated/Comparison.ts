// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ChangeCounts } from "./ChangeCounts";
import type { ComparedPart } from "./ComparedPart";
import type { ComparedSide } from "./ComparedSide";
import type { ComparedTest } from "./ComparedTest";
import type { Page } from "./Page";

export type Comparison = { earlier: ComparedSide, later: ComparedSide, changes: ChangeCounts, 
/**
 * Those that changed or still fail, in the order of [`TestChange`].
 */
tests: Page<ComparedTest>, 
/**
 * Those with such a test, the largest fall in pass rate first.
 */
suites: Array<ComparedPart>, owners: Array<ComparedPart>, };
