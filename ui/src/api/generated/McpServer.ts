// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DataLocation } from "./DataLocation";
import type { KeyPlace } from "./KeyPlace";

export type McpServer = { name: string, 
/**
 * A program and its arguments, spoken to over stdio. Where empty, `url` is spoken to over streamable HTTP.
 */
command: Array<string>, url: string, 
/**
 * The user's label. Without one, a program or a loopback address is local.
 */
location: DataLocation | null, 
/**
 * The only tools that a model is offered and can call.
 */
tools: Array<string>, key: KeyPlace, };
