// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Direction } from "./Direction";

/**
 * The median pass rate of the later half of some runs against the earlier half.
 */
export type TrendDirection = { direction: Direction, earlier: number | null, later: number | null, sentence: string, };
