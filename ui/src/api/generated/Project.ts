// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ProjectId } from "./ProjectId";

export type Project = { id: ProjectId, name: string, };
