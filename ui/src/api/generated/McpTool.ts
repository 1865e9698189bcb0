// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * A tool that a server has, whether or not the user allows it.
 */
export type McpTool = { name: string, description: string, 
/**
 * As the server itself says.
 */
read_only: boolean, };
