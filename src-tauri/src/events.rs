//! What the host tells the page unasked.

use std::mem;
use std::path::PathBuf;

use faultline_app::ai::AiSummary;
use faultline_app::watch::WatchEvent;
use serde::Serialize;
use tauri::ipc::Channel;
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HostEvent {
    /// The database was written to.
    Changed,
    /// Files are held over the window, or no longer are.
    Dragging { over: bool },
    /// Paths were dropped on the window or given on the command line.
    Offered { paths: Vec<PathBuf> },
    /// A watched folder has a new run, or one that cannot be imported.
    Watched { event: WatchEvent },
    /// Work for the models has been started or queued.
    Investigating,
    /// It has ended. There is no summary where the mode is off.
    Investigated { summary: Option<AiSummary>, error: Option<String>, cancelled: bool, by_user: bool },
    /// A menu item was chosen. It names a command of the palette.
    Menu { command: String },
}

/// Keeps events until the page listens.
#[derive(Default)]
pub struct Events {
    page: Option<Channel<HostEvent>>,
    waiting: Vec<HostEvent>,
}

impl Events {
    pub fn subscribe(&mut self, page: Channel<HostEvent>) {
        self.page = Some(page);
        for event in mem::take(&mut self.waiting) {
            self.send(event);
        }
    }

    pub fn send(&mut self, event: HostEvent) {
        match &self.page {
            // Sending fails only once the window has closed.
            Some(page) => drop(page.send(event)),
            None => self.waiting.push(event),
        }
    }
}
