//! The one native window.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, DragDropEvent, Url, WebviewWindowBuilder, WindowEvent};

use crate::events::HostEvent;
use crate::host::Host;

pub fn open(tauri: &AppHandle, host: Host) -> tauri::Result<()> {
    let window = WebviewWindowBuilder::from_config(tauri, &tauri.config().app.windows[0])?
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .build()?;
    window.on_window_event(move |event| {
        let WindowEvent::DragDrop(drag) = event else { return };
        match drag {
            DragDropEvent::Enter { paths, .. } => host.send(HostEvent::Dragging { over: !paths.is_empty() }),
            DragDropEvent::Leave => host.send(HostEvent::Dragging { over: false }),
            DragDropEvent::Drop { paths, .. } => {
                host.send(HostEvent::Dragging { over: false });
                host.offer(paths.clone());
            }
            _ => {}
        }
    });
    Ok(())
}

/// Nothing else may take the page's place, an attachment least of all.
fn is_own_page(url: &Url) -> bool {
    match (url.scheme(), url.host_str()) {
        ("tauri", Some("localhost")) | ("http", Some("tauri.localhost")) => true,
        ("http", Some("localhost")) => tauri::is_dev(),
        _ => false,
    }
}
