// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ContentId } from "./ContentId";

export type Attachment = { name: string, media_type: string, 
/**
 * `None` where the report names a file that was not among those imported.
 */
content: ContentId | null, size: number, };
