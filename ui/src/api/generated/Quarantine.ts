// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Timestamp } from "./Timestamp";

export type Quarantine = { 
/**
 * `None` for one that the project file lists.
 */
id: string | null, reason: string, author: string, until: Timestamp, expired: boolean, };
