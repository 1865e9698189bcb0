// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Counts } from "./Counts";
import type { ProjectId } from "./ProjectId";
import type { RunId } from "./RunId";
import type { Timestamp } from "./Timestamp";

/**
 * A stored run.
 */
export type Run = { id: RunId, project: ProjectId, name: string, 
/**
 * Runs order by this, and then by id.
 */
started_at: Timestamp, imported_at: Timestamp, 
/**
 * The sum over all attempts.
 */
duration_ms: number, counts: Counts, 
/**
 * Set-ups, teardowns and suites that failed outside any test.
 */
run_failures: number, 
/**
 * One of its report files could not be read.
 */
incomplete: boolean, attributes: { [key in string]: string }, };
