// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { GroupId } from "./GroupId";

/**
 * Another group that resembles this one without being the same failure.
 */
export type LookAlike = { group: GroupId, 
/**
 * From 0 to 1.
 */
similarity: number, 
/**
 * What keeps the two apart.
 */
difference: string, };
