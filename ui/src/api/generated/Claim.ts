// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Evidence } from "./Evidence";

/**
 * A statement and what shows it.
 */
export type Claim = { text: string, evidence: Array<Evidence>, };
