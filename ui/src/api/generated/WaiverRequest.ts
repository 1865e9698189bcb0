// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";
import type { Target } from "./Target";
import type { WaiverKind } from "./WaiverKind";

export type WaiverRequest = { kind: WaiverKind, 
/**
 * An acceptance covers the failures of this run. A quarantine covers those of the recent runs up to it too.
 */
run: RunId, 
/**
 * A group stands for the tests that are its members in the run.
 */
targets: Array<Target>, reason: string, 
/**
 * From now.
 */
days: number, };
