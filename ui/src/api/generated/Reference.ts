// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";
import type { TestId } from "./TestId";

/**
 * Something in the project that can be linked to.
 */
export type Reference = { "kind": "run", run: RunId, name: string, } | { "kind": "group", run: RunId, group: GroupId, name: string, } | { "kind": "test", test: TestId, name: string, };
