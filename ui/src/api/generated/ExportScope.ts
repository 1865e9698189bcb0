// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";
import type { TrendFilter } from "./TrendFilter";

export type ExportScope = { "run": RunId } | { "period": TrendFilter };
