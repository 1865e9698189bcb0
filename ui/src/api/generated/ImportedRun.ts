// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ImportChange } from "./ImportChange";
import type { Project } from "./Project";
import type { Run } from "./Run";
import type { RunFiles } from "./RunFiles";

export type ImportedRun = { run: Run, project: Project, new_project: boolean, change: ImportChange, files: RunFiles, };
