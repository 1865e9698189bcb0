// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Attachment } from "./Attachment";
import type { Parameter } from "./Parameter";
import type { Phase } from "./Phase";
import type { Status } from "./Status";

export type Step = { name: string, status: Status, phase: Phase, duration_ms: number, parameters: Array<Parameter>, 
/**
 * What the step logged, and its error if it failed.
 */
output: string, attachments: Array<Attachment>, steps: Array<Step>, };
