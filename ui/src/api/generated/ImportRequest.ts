// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Layout } from "./Layout";
import type { RunId } from "./RunId";

export type ImportRequest = { paths: Array<string>, 
/**
 * Made on first use. Without it, each run joins the project whose tests it shares, or makes a new one.
 */
project: string | null, layout: Layout, 
/**
 * These outrank the ones in the reports.
 */
attributes: { [key in string]: string }, 
/**
 * Adds the results to this run as further attempts.
 */
rerun_of: RunId | null, 
/**
 * The runs that a wrong guess at the layout made of these paths. They go when the first new run is stored.
 */
replacing: Array<RunId>, };
