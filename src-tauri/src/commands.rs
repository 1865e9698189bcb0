//! Everything that the page can ask for, one line each.
//!
//! After a change here or to a type that crosses, `cargo test --workspace --bin faultline-desktop` rewrites
//! `ui/src/api/generated`, where `open_link(link)` becomes `api.openLink(link)`.

use std::path::PathBuf;

use crate::bridge::commands;
use crate::host::{PathKind, Theme};

commands! { |host|
    // The desktop
    open_link(link: String) -> () = host.open_link(&link);
    pick_paths(title: String, kind: PathKind) -> Vec<PathBuf> = host.pick_paths(&title, kind);
    pick_save_path(title: String, name: String) -> Option<PathBuf> = host.pick_save_path(&title, &name);
    set_theme(theme: Theme) -> () = host.set_theme(theme);
}
