// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Attachment } from "./Attachment";
import type { Failure } from "./Failure";
import type { Log } from "./Log";
import type { Status } from "./Status";
import type { Step } from "./Step";
import type { Timestamp } from "./Timestamp";

export type Attempt = { status: Status, started_at: Timestamp | null, duration_ms: number, 
/**
 * The runner was started again for this attempt, so the change of outcome is no evidence of flakiness.
 */
separate_launch: boolean, 
/**
 * In the order they happened. On a skipped attempt: why it was skipped, or the set-up failure that stopped it.
 */
failures: Array<Failure>, 
/**
 * Set-up, body and teardown steps, in the order they ran.
 */
steps: Array<Step>, logs: Array<Log>, attachments: Array<Attachment>, };
