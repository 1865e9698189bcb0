// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TrendFilter } from "./TrendFilter";

/**
 * A single run is the period `up_to` it with `last` 1.
 */
export type CompareRequest = { 
/**
 * By default the previous comparable run or, for a period, as many runs before it. Its suite and owner are `later`'s.
 */
earlier: TrendFilter | null, later: TrendFilter, };
