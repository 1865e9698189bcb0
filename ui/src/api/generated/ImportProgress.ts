// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type ImportProgress = { 
/**
 * From 0 to 1, or `None` while the reports are still being looked for.
 */
done: number | null, runs_done: number, runs: number, 
/**
 * The name of the run in hand.
 */
current: string, };
