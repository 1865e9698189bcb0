// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

export type { Answer } from "./Answer";
export type { Category } from "./Category";
export type { DefectType } from "./DefectType";
export type { GroupState } from "./GroupState";
export type { HostEvent } from "./HostEvent";
export type { Outcome } from "./Outcome";
export type { PathKind } from "./PathKind";
export type { Question } from "./Question";
export type { Source } from "./Source";
export type { Theme } from "./Theme";
