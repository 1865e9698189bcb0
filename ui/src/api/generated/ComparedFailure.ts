// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { DefectType } from "./DefectType";
import type { GroupId } from "./GroupId";
import type { RunId } from "./RunId";

export type ComparedFailure = { run: RunId, group: GroupId, headline: string, defect_type: DefectType, };
