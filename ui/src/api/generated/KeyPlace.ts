// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * Where to look for a key.
 */
export type KeyPlace = { 
/**
 * The name of an environment variable. A program that is an MCP server gets its key under this name.
 */
variable: string | null, 
/**
 * The user stored one. Otherwise the keychain is left alone, because opening it can ask for a password.
 */
keychain: boolean, };
