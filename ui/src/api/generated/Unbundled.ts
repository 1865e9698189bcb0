// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Merged } from "./Merged";
import type { Project } from "./Project";

export type Unbundled = { project: Project, runs: Merged, decisions: Merged, };
