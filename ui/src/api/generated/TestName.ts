// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { TestId } from "./TestId";

export type TestName = { id: TestId, full_name: string, };
