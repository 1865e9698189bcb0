// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { AiProvider } from "./AiProvider";
import type { DataLocation } from "./DataLocation";
import type { KeyPlace } from "./KeyPlace";

export type Endpoint = { provider: AiProvider, url: string, model: string, 
/**
 * The user's label. Without one, a loopback address is local and any other is other.
 */
location: DataLocation | null, 
/**
 * Whether to send it screenshots, in which no secret can be masked.
 */
images: boolean, key: KeyPlace, };
