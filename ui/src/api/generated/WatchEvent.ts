// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ImportedRun } from "./ImportedRun";

export type WatchEvent = { "kind": "imported", imported: ImportedRun, } | { "kind": "not_imported", folder: string, cause: string, };
