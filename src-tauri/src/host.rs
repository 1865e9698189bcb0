//! What a command can reach: the app and the desktop.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use faultline_app::App;
use faultline_model::ContentId;
use serde::Deserialize;
use tauri::{AppHandle, Manager, Url, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use ts_rs::TS;

use crate::events::{Events, HostEvent};
use crate::importing::Imports;
use crate::investigating::Investigations;

const WATCH_INTERVAL: Duration = Duration::from_millis(400);

/// The page shows an error's text and does nothing else with it.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// What an open dialog lets the user choose.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PathKind {
    File,
    Files,
    Folder,
    Folders,
}

/// A command that panicked must not take the later ones with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone)]
pub struct Host {
    pub app: App,
    pub imports: Imports,
    pub investigations: Arc<Investigations>,
    tauri: AppHandle,
    events: Arc<Mutex<Events>>,
}

impl Host {
    pub fn new(app: App, tauri: AppHandle) -> Self {
        Self { app, imports: Imports::default(), investigations: Arc::default(), tauri, events: Arc::default() }
    }

    /// Tells the page whenever the database was written to, by whichever program.
    pub fn watch_database(&self) -> faultline_app::Result<()> {
        let (mut watch, host) = (self.app.watch_changes()?, self.clone());
        thread::spawn(move || {
            loop {
                thread::sleep(WATCH_INTERVAL);
                // A database that cannot be read is reported by the next query.
                if watch.changed().unwrap_or(false) {
                    host.send(HostEvent::Changed);
                }
            }
        });
        Ok(())
    }

    pub fn events(&self) -> MutexGuard<'_, Events> {
        lock(&self.events)
    }

    pub fn send(&self, event: HostEvent) {
        self.events().send(event);
    }

    /// Has the page import `paths`.
    pub fn offer(&self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.send(HostEvent::Offered { paths });
        }
    }

    pub fn window(&self) -> Result<WebviewWindow> {
        Ok(self.tauri.get_webview_window("main").ok_or("the window has closed")?)
    }

    /// Colours the title bar, the menus and the native dialogs.
    pub fn set_theme(&self, theme: Theme) -> Result<()> {
        let theme = match theme {
            Theme::System => None,
            Theme::Light => Some(tauri::Theme::Light),
            Theme::Dark => Some(tauri::Theme::Dark),
        };
        Ok(self.window()?.set_theme(theme)?)
    }

    /// Empty when the user cancels.
    pub fn pick_paths(&self, title: &str, kind: PathKind) -> Result<Vec<PathBuf>> {
        let mut dialog = self.file_dialog(title)?;
        // GTK would begin in “Recent”, which lists no folder and does not open one that is typed in.
        if cfg!(target_os = "linux")
            && matches!(kind, PathKind::Folder | PathKind::Folders)
            && let Some(home) = std::env::home_dir()
        {
            dialog = dialog.set_directory(home);
        }
        let picked = match kind {
            PathKind::File => Vec::from_iter(dialog.blocking_pick_file()),
            PathKind::Files => dialog.blocking_pick_files().unwrap_or_default(),
            PathKind::Folder => Vec::from_iter(dialog.blocking_pick_folder()),
            PathKind::Folders => dialog.blocking_pick_folders().unwrap_or_default(),
        };
        picked.into_iter().map(|path| Ok(path.into_path()?)).collect()
    }

    /// `None` when the user cancels.
    pub fn pick_save_path(&self, title: &str, file_name: &str) -> Result<Option<PathBuf>> {
        let picked = self.file_dialog(title)?.set_file_name(file_name).blocking_save_file();
        Ok(picked.map(FilePath::into_path).transpose()?)
    }

    /// Where the user had it saved, if anywhere.
    pub fn save_attachment(&self, content: ContentId, name: &str) -> Result<Option<PathBuf>> {
        let name = name.replace(['/', '\\', ':'], "-");
        let Some(path) = self.pick_save_path("Save the attachment", &name)? else { return Ok(None) };
        self.app.save_attachment(content, &path)?;
        Ok(Some(path))
    }

    fn file_dialog(&self, title: &str) -> Result<FileDialogBuilder<tauri::Wry>> {
        Ok(self.tauri.dialog().file().set_title(title).set_parent(&self.window()?))
    }

    /// Links come from reports, and any scheme but the web's could start a program.
    pub fn open_link(&self, link: &str) -> Result<()> {
        match Url::parse(link) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => {
                Ok(tauri_plugin_opener::open_url(url, None::<&str>)?)
            }
            _ => Err(format!("{link} is not a web address").into()),
        }
    }
}
