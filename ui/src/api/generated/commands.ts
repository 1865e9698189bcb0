// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import { call } from "../tauri";
import type { PathKind } from "./PathKind";
import type { Theme } from "./Theme";

export const openLink = (link: string) => call<null>({ open_link: { link } });
export const pickPaths = (title: string, kind: PathKind) => call<Array<string>>({ pick_paths: { title, kind } });
export const pickSavePath = (title: string, name: string) => call<string | null>({ pick_save_path: { title, name } });
export const setTheme = (theme: Theme) => call<null>({ set_theme: { theme } });
