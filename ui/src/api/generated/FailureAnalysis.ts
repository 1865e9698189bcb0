// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { AuditEntry } from "./AuditEntry";
import type { FailureView } from "./FailureView";
import type { Finding } from "./Finding";
import type { RelatedGroup } from "./RelatedGroup";

export type FailureAnalysis = { failure: FailureView, 
/**
 * The automatic analysis, which is there even where a user's verdict leads.
 */
finding: Finding, 
/**
 * The user's verdict that applies: who gave it, when and in which run.
 */
verdict: AuditEntry | null, cause: RelatedGroup | null, look_alikes: Array<RelatedGroup>, };
