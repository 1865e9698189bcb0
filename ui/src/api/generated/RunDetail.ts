// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Run } from "./Run";
import type { RunFiles } from "./RunFiles";

export type RunDetail = { run: Run, files: RunFiles, };
