// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Counts } from "./Counts";
import type { Run } from "./Run";

export type ComparedSide = { first: Run, last: Run, runs: number, counts: Counts, pass_rate: number | null, };
