// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Part } from "./Part";
import type { RunId } from "./RunId";
import type { TestId } from "./TestId";

export type Place = { "kind": "line", test: TestId, attempt: number, part: Part, line: number, } | { "kind": "test", test: TestId, } | { "kind": "history", test: TestId, runs: Array<RunId>, } | { "kind": "outside", name: string, };
