//! The Faultline window: a thin Tauri host over `faultline_app`.
//!
//! - [`commands`] is the table of everything that the page can ask for. [`bridge`] serves it, and `bindings` writes its
//!   TypeScript side.
//! - [`host::Host`] is what a command can reach: the app, [`importing`], native dialogs, and [`events`] to the page.
//! - [`window`] and [`menu`] build the native shell.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(test)]
mod bindings;
mod bridge;
mod commands;
mod events;
mod host;
mod importing;
mod investigating;
mod launch;
mod menu;
#[cfg(debug_assertions)]
mod ui_folder;
mod watching;
mod window;

use clap::Parser;
use faultline_app::App;
use tauri::Manager;

use crate::host::Host;
use crate::launch::Arguments;

fn main() -> host::Result<()> {
    let arguments = Arguments::parse();
    let database = arguments.database()?;

    let mut context = tauri::generate_context!();
    context.config_mut().identifier = launch::instance_name(&context.config().identifier, &database);
    #[cfg(debug_assertions)]
    ui_folder::serve_if_asked(&mut context);

    tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(launch::on_second_launch))
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .invoke_handler(tauri::generate_handler![bridge::call, bridge::attachment, bridge::subscribe])
        .setup(move |tauri| {
            let Ok(app) = App::open(Some(database)).inspect_err(|cause| launch::refuse(tauri.handle(), cause)) else {
                return Ok(());
            };
            let host = Host::new(app, tauri.handle().clone());
            host.watch_database()?;
            host.offer(arguments.paths);
            tauri.manage(host.clone());
            menu::install(tauri.handle(), host.clone())?;
            window::open(tauri.handle(), host.clone())?;
            watching::start(host);
            Ok(())
        })
        .run(context)?;
    Ok(())
}
