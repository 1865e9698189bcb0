// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { FailureView } from "./FailureView";
import type { Outcome } from "./Outcome";
import type { Run } from "./Run";

export type StoryEntry = { run: Run, outcome: Outcome, duration_ms: number, failure: FailureView | null, };
