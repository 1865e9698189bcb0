// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Where a group stands in its life, as of one run.
 */
export type GroupState = "new" | "ongoing" | "back_again" | "resolved";
