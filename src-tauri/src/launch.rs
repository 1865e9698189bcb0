//! The command line, and what a second launch on the same database does.

use std::path::{Path, PathBuf};

use clap::Parser;
use faultline_app::App;
use faultline_model::Signature;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

use crate::host::{Host, Result};

/// Opens the Faultline window.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// Report files, folders or zip archives, imported as if dropped on the window
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The database, instead of the one in the platform's data folder
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Arguments {
    pub fn database(&self) -> Result<PathBuf> {
        Ok(App::unopened(self.db.clone())?.path().to_owned())
    }
}

/// A program that was started from an icon has no terminal to complain on.
pub fn refuse(tauri: &AppHandle, cause: &faultline_app::Error) {
    eprintln!("error: {cause}");
    let message = tauri.dialog().message(cause.to_string()).title("Faultline cannot start");
    message.kind(MessageDialogKind::Error).show(|_| std::process::exit(1));
}

/// The single-instance lock goes by the app's identifier. With the database in it, each database has one window.
pub fn instance_name(identifier: &str, database: &Path) -> String {
    format!("{identifier}.db{}", Signature::of(database.as_os_str().as_encoded_bytes()))
}

pub fn on_second_launch(tauri: &AppHandle, arguments: Vec<String>, directory: String) {
    let Some(host) = tauri.try_state::<Host>() else { return };
    // The second process has parsed these already, and would have stopped on a mistake.
    if let Ok(Arguments { paths, .. }) = Arguments::try_parse_from(arguments) {
        host.offer(paths.iter().map(|path| Path::new(&directory).join(path)).collect());
    }
    if let Ok(window) = host.window() {
        // A window manager may refuse, and the import goes on all the same.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
