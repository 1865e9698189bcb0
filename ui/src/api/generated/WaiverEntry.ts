// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TestId } from "./TestId";
import type { Waiver } from "./Waiver";

export type WaiverEntry = { 
/**
 * For [`App::lift_waivers`].
 */
id: string, 
/**
 * What made it, perhaps with others.
 */
act: string, waiver: Waiver, 
/**
 * `None` for a test that this database has not seen.
 */
test_id: TestId | null, author: string, expired: boolean, };
