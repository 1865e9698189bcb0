// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ProjectId } from "./ProjectId";
import type { Run } from "./Run";

export type ProjectSummary = { id: ProjectId, name: string, runs: number, latest_run: Run | null, };
