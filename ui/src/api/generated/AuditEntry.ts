// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { AuditEvent } from "./AuditEvent";
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";
import type { Timestamp } from "./Timestamp";

export type AuditEntry = { 
/**
 * For [`App::undo`].
 */
act: string, at: Timestamp, author: string, event: AuditEvent, undone: boolean, 
/**
 * Where it was made, unless that run is gone.
 */
run: RunId | null, group: GroupId | null, };
