// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Whose problem a failure is.
 */
export type DefectType = "product_bug" | "automation_issue" | "system_issue" | "follow_up_error" | "to_investigate";
