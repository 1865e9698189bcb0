// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Phase } from "./Phase";

/**
 * An error as the report gives it. A part that the report lacks is empty.
 */
export type Failure = { error_type: string, message: string, trace: string, phase: Phase, expected: string | null, actual: string | null, };
