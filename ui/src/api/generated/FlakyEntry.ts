// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Direction } from "./Direction";
import type { Flakiness } from "./Flakiness";
import type { Outcome } from "./Outcome";
import type { Quarantine } from "./Quarantine";
import type { TestId } from "./TestId";

export type FlakyEntry = { test_id: TestId, 
/**
 * The full name.
 */
test: string, owner: string | null, flakiness: Flakiness, 
/**
 * Oldest first.
 */
history: Array<Outcome>, 
/**
 * Time lost to retries.
 */
retry_ms: number, 
/**
 * How often it failed or needed a retry in the later half of its history, against the earlier.
 */
direction: Direction, 
/**
 * The probability that it fails in the next run.
 */
risk: number | null, quarantine: Quarantine | null, };
