// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { FileNote } from "./FileNote";
import type { ReadFiles } from "./ReadFiles";

/**
 * The report files of a run.
 */
export type RunFiles = { read: Array<ReadFiles>, 
/**
 * Reports that could not be read. Any of these makes the run incomplete.
 */
broken: Array<FileNote>, 
/**
 * Reports that were passed over on purpose, such as the same run in a poorer format.
 */
skipped: Array<FileNote>, 
/**
 * What a user should know although nothing was lost, such as a missing attachment.
 */
warnings: Array<FileNote>, };
