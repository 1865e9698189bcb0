// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Category } from "./Category";
import type { Claim } from "./Claim";

export type CategoryFinding = { category: Category, confidence: number, 
/**
 * The signals that matched.
 */
claims: Array<Claim>, };
