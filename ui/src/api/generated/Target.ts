// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";
import type { TestId } from "./TestId";

/**
 * Something in a run that a verdict can be given on.
 */
export type Target = { "kind": "group", "id": GroupId } | { "kind": "test", "id": TestId };
