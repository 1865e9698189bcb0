// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Project } from "./Project";
import type { ProjectSummary } from "./ProjectSummary";
import type { Run } from "./Run";
import type { RunId } from "./RunId";

export type Workspace = { projects: Array<ProjectSummary>, 
/**
 * `None` only where there is no project at all.
 */
project: Project | null, run: Run | null, earlier_run: RunId | null, later_run: RunId | null, 
/**
 * How many of the project's runs are newer than `run`.
 */
later_runs: number, };
