// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ExportFormat } from "./ExportFormat";

export type Exported = { path: string, format: ExportFormat, bytes: number, };
