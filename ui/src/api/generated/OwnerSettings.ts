// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { OwnerRule } from "./OwnerRule";

export type OwnerSettings = { 
/**
 * The first that matches applies.
 */
rules: Array<OwnerRule>, 
/**
 * A CODEOWNERS file, in the checkout that holds the tests.
 */
codeowners: string | null, };
