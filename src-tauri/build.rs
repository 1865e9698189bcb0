//! Builds the UI that the desktop program embeds, so that plain `cargo run` and `cargo install` are enough.

use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;

use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const LOCK_FILE: &str = "ui/package-lock.json";
const UI_SOURCES: &[&str] = &[LOCK_FILE, "ui/index.html", "ui/src", "ui/vite.config.ts", "icons/icon.svg"];

fn main() -> Result<()> {
    if !tauri_build::is_dev() {
        npm_if_changed(&["ci", "--include=dev", "--no-audit", "--no-fund"], &[LOCK_FILE], "ui/node_modules/.stamp")?;
        npm_if_changed(&["run", "build"], UI_SOURCES, "ui/dist/.stamp")?;
    }
    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    tauri_build::try_build(tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json"))?;
    Ok(())
}

/// Cargo reruns this script for each profile and on each touched file, so the stamp records the inputs' content.
fn npm_if_changed(arguments: &[&str], inputs: &[&str], stamp: &str) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    for input in inputs {
        println!("cargo::rerun-if-changed={input}");
        for entry in WalkDir::new(input).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                (entry.path(), fs::read(entry.path())?).hash(&mut hasher);
            }
        }
    }
    let digest = hasher.finish().to_string();
    if fs::read_to_string(stamp).is_ok_and(|recorded| recorded == digest) {
        return Ok(());
    }
    let status = Command::new(NPM).args(arguments).current_dir("ui").stdout(std::io::stderr()).status();
    if !status.map_err(|cause| format!("building the window needs Node.js and npm: {cause}"))?.success() {
        return Err(format!("`npm {}` failed in ui/", arguments.join(" ")).into());
    }
    Ok(fs::write(stamp, digest)?)
}
