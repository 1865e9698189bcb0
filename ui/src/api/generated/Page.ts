// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Page<T> = { 
/**
 * Of the whole list.
 */
total: number, rows: Array<T>, };
