export * as api from "./generated/commands";
export * from "./generated/labels";
export type * from "./generated/types";
export { attachment, subscribe } from "./tauri";
