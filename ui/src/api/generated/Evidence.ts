// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Place } from "./Place";

export type Evidence = { place: Place, 
/**
 * The line itself, shortened.
 */
quote: string, };
