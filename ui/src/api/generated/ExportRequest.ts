// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { ExportFormat } from "./ExportFormat";
import type { ExportScope } from "./ExportScope";
import type { ProjectId } from "./ProjectId";
import type { TrendStep } from "./TrendStep";

export type ExportRequest = { project: ProjectId, scope: ExportScope, format: ExportFormat, 
/**
 * By default the finest that stays legible.
 */
step: TrendStep | null, 
/**
 * Screenshots cannot be masked, so they go in only on request.
 */
attachments: boolean, keep_secrets: boolean, };
