// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { RunId } from "./RunId";
import type { TestId } from "./TestId";

export type RuleMatch = { run: RunId, test: TestId, name: string, headline: string, };
