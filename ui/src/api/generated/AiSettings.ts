// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DataLocation } from "./DataLocation";
import type { Endpoint } from "./Endpoint";
import type { McpServer } from "./McpServer";

export type AiSettings = { enabled: boolean, 
/**
 * Investigates, and answers questions about the project.
 */
deep: Endpoint, 
/**
 * Answers the quick questions. Without one, the deep model does.
 */
fast: Endpoint | null, 
/**
 * Where the project's data may go.
 */
allowed: Array<DataLocation>, servers: Array<McpServer>, daily_tokens: number, 
/**
 * The most requests to the deep model for one group or question.
 */
steps: number, 
/**
 * The most time for one group or question.
 */
seconds: number, 
/**
 * The longest reply, with any reasoning that comes before it.
 */
reply_tokens: number, };
