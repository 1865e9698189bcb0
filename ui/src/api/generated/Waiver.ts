// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Timestamp } from "./Timestamp";
import type { WaiverKind } from "./WaiverKind";

/**
 * A quarantine or an acceptance.
 */
export type Waiver = { kind: WaiverKind, 
/**
 * The full name.
 */
test: string, reason: string, until: Timestamp, 
/**
 * The start and the branch of the latest run with the failure. A pass after that means it was mended.
 */
seen_at: Timestamp, branch: string | null, 
/**
 * The failure was already coming and going, so one pass does not mean that.
 */
intermittent: boolean, };
