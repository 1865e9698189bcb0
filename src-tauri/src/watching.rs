//! Imports from every project's watched folders while the window is open, and says so.

use std::thread;

use faultline_app::ai::AiRequest;
use faultline_app::watch::WatchEvent;
use faultline_model::Counts;
use tauri_plugin_notification::NotificationExt;

use crate::events::HostEvent;
use crate::host::{Host, Result};

pub fn start(host: Host) {
    let mut watch = host.app.watch_saved_folders();
    thread::spawn(move || {
        loop {
            // A database that cannot be read is reported by the page's next query.
            let events = watch.poll().unwrap_or_default();
            // A desktop may have no notification service, and the page tells of it too.
            let _ = events.last().map(|latest| notify(&host, latest));
            for event in events {
                if let WatchEvent::Imported { imported } = &event {
                    host.investigate(AiRequest::after(std::slice::from_ref(imported)));
                }
                host.send(HostEvent::Watched { event });
            }
        }
    });
}

/// Holds no text from a report, because some desktops read a notification as markup and show it on a locked screen.
fn notify(host: &Host, event: &WatchEvent) -> Result<()> {
    let window = host.window()?;
    if window.is_focused()? {
        return Ok(());
    }
    let (title, body) = match event {
        WatchEvent::Imported { imported } => {
            let Counts { passed, failed, .. } = imported.run.counts;
            (format!("New run in {}", imported.project.name), format!("{passed} passed, {failed} failed"))
        }
        WatchEvent::NotImported { .. } => ("A watched run was not imported".into(), "Faultline shows why.".into()),
    };
    Ok(window.notification().builder().title(title).body(body).show()?)
}
