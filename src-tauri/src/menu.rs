//! The native menus. An item's id is the id of a command in the page's palette.

use tauri::AppHandle;
use tauri::menu::{AboutMetadata, Menu, MenuItem, Submenu, SubmenuBuilder};

use crate::events::HostEvent;
use crate::host::Host;

const QUIT: &str = "quit";

/// A command's id, its title and its accelerator.
type Item = (&'static str, &'static str, Option<&'static str>);

const FILE: &[Item] = &[
    ("open-folder", "Open Folder…", Some("CmdOrCtrl+O")),
    ("open-files", "Open Files…", Some("CmdOrCtrl+Shift+O")),
    ("go-settings", "Settings", Some("CmdOrCtrl+,")),
];
const VIEW: &[Item] = &[
    ("palette", "Command Palette…", Some("CmdOrCtrl+K")),
    ("back", "Back", Some("CmdOrCtrl+[")),
    ("forward", "Forward", Some("CmdOrCtrl+]")),
    ("theme-light", "Light Theme", None),
    ("theme-dark", "Dark Theme", None),
    ("theme-system", "System Theme", None),
];
const HELP: &[Item] = &[("shortcuts", "Keyboard Shortcuts", None), ("open-sample", "Open the Sample Project", None)];

pub fn install(tauri: &AppHandle, host: Host) -> tauri::Result<()> {
    let submenu = |title: &str, items: &[Item]| -> tauri::Result<_> {
        items.iter().try_fold(SubmenuBuilder::new(tauri, title), |menu, &(id, title, accelerator)| {
            Ok(menu.item(&MenuItem::with_id(tauri, id, title, true, accelerator)?))
        })
    };
    let about = Some(AboutMetadata {
        name: Some("Faultline".into()),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        comments: Some(env!("CARGO_PKG_DESCRIPTION").into()),
        ..AboutMetadata::default()
    });
    let (file, view, help) = (submenu("File", FILE)?, submenu("View", VIEW)?, submenu("Help", HELP)?);
    let menus = if cfg!(target_os = "macos") {
        let program = submenu("Faultline", &[])?.about(about).separator().hide().hide_others().separator().quit();
        // On macOS, text fields get their editing keys only through a menu.
        let edit = submenu("Edit", &[])?.undo().redo().separator().cut().copy().paste().select_all();
        vec![program, file, edit, view, help]
    } else {
        let quit = MenuItem::with_id(tauri, QUIT, "Quit", true, Some("Ctrl+Q"))?;
        vec![file.separator().item(&quit), view, help.separator().about(about)]
    };
    let bar = Menu::new(tauri)?;
    for menu in menus {
        let menu: Submenu<_> = menu.build()?;
        bar.append(&menu)?;
    }
    tauri.set_menu(bar)?;
    tauri.on_menu_event(move |tauri, event| match event.id().as_ref() {
        QUIT => tauri.exit(0),
        command => host.send(HostEvent::Menu { command: command.into() }),
    });
    Ok(())
}
