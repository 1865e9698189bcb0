// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";

/**
 * Which runs and tests to look at. Every condition that is set must hold.
 */
export type TrendFilter = { 
/**
 * The first and the last day, as `2026-03-31`, in UTC.
 */
since?: string | null, until?: string | null, 
/**
 * This run and those before it.
 */
up_to?: RunId | null, 
/**
 * So many days, counted back from the latest run that the other conditions leave.
 */
days?: number | null, 
/**
 * So many of the latest runs.
 */
last?: number | null, 
/**
 * An empty value chooses those that have none.
 */
branch?: string | null, environment?: string | null, 
/**
 * A suite, or a package or folder of suites.
 */
suite?: string | null, owner?: string | null, };
