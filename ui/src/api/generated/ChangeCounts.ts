// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Numbers of tests. Each failed test is newly failing, back again or still failing, whether or not it was added.
 */
export type ChangeCounts = { newly_failing: number, 
/**
 * Failing for a reason that had gone away.
 */
back_again: number, still_failing: number, fixed: number, 
/**
 * Skipped now, having run before.
 */
newly_skipped: number, added: number, gone: number, slower: number, };
