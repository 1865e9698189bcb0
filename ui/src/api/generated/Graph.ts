// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GraphEdge } from "./GraphEdge";
import type { GraphNode } from "./GraphNode";

export type Graph = { 
/**
 * Largest first.
 */
nodes: Array<GraphNode>, edges: Array<GraphEdge>, runs: number, 
/**
 * How many of the smallest groups are not drawn.
 */
left_out: number, };
