// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";
import type { Timestamp } from "./Timestamp";

export type Sighting = { run: RunId, at: Timestamp, };
