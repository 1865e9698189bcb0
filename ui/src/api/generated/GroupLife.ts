// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Run } from "./Run";

export type GroupLife = { first_seen: Run, last_seen: Run, runs: number, };
