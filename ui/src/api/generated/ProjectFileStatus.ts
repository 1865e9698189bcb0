// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type ProjectFileStatus = { path: string, 
/**
 * Why it cannot be used, with the line.
 */
mistake: string | null, 
/**
 * What it sets, in words.
 */
holds: Array<string>, sets_gate: boolean, };
