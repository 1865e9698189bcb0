// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ImportedRun } from "./ImportedRun";
import type { Layout } from "./Layout";

export type ImportSummary = { runs: Array<ImportedRun>, 
/**
 * Why the paths became one run or many, where that was a guess.
 */
guess: string | null, 
/**
 * The layouts that would give other runs.
 */
alternatives: Array<Layout>, 
/**
 * How many files were not reports.
 */
passed_over: number, 
/**
 * For each run of which nothing could be read: the file and the cause.
 */
refused: Array<string>, 
/**
 * The runs listed were stored, and the rest were not.
 */
cancelled: boolean, };
