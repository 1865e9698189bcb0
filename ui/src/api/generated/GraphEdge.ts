// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GraphEdgeKind } from "./GraphEdgeKind";
import type { GroupId } from "./GroupId";

export type GraphEdge = { 
/**
 * For a follow-up, the cause.
 */
from: GroupId, to: GroupId, kind: GraphEdgeKind, };
