// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type Tokens = { input: number, output: number, };
