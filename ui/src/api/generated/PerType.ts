// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type PerType<T> = { product_bug: T, automation_issue: T, system_issue: T, follow_up_error: T, to_investigate: T, };
