//! Importing from folders as test runs fill them.
//!
//! Folders are polled, because network shares and container mounts deliver no change events.

mod folder;
mod snapshot;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use faultline_model::ProjectId;
use faultline_store::Store;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::import::ImportedRun;
use crate::{App, Error, Result, files, projects};
use folder::{Folder, Memory};

const FOLDERS_SECTION: &str = "watched_folders";
pub const DEFAULT_QUIET_SECONDS: u32 = 10;
const LONGEST_QUIET_SECONDS: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct WatchedFolder {
    pub path: PathBuf,
    /// How long its files must stay as they are.
    pub quiet_seconds: u32,
}

impl WatchedFolder {
    /// A folder may be absent, as a build's is after a clean.
    fn checked(&self) -> Result<Self> {
        if !(1..=LONGEST_QUIET_SECONDS).contains(&self.quiet_seconds) {
            return Err(Error::BadInput(format!("the quiet time must be 1 to {LONGEST_QUIET_SECONDS} seconds")));
        }
        if self.path.is_file() {
            return Err(files::unusable(&self.path, "that is a file. Name the folder that it is in"));
        }
        Ok(Self { path: files::absolute(&self.path)?, ..*self })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum WatchEvent {
    Imported {
        imported: Box<ImportedRun>,
    },
    /// It is tried again when its files change.
    NotImported {
        folder: PathBuf,
        cause: String,
    },
}

/// Call [`Self::poll`] over and over.
pub struct FolderWatch {
    app: App,
    /// Each with the project that has it in its settings.
    folders: Vec<(Option<ProjectId>, Folder)>,
    follows_settings: bool,
    pause: Duration,
}

impl App {
    pub fn watched_folders(&self, project: ProjectId) -> Result<Vec<WatchedFolder>> {
        self.read(|store| Ok(saved(store, project)?.into_iter().map(|(folder, _)| folder).collect()))
    }

    /// Adds it, or changes its quiet time.
    pub fn watch_folder(&self, project: ProjectId, folder: &WatchedFolder) -> Result<()> {
        let folder = folder.checked()?;
        self.edit_watched(project, |all| match all.iter_mut().find(|(known, _)| known.path == folder.path) {
            Some((known, _)) => *known = folder,
            None => all.push((folder, Memory::default())),
        })
    }

    pub fn unwatch_folder(&self, project: ProjectId, path: &Path) -> Result<()> {
        self.edit_watched(project, |all| all.retain(|(folder, _)| folder.path != path))
    }

    /// Of the folders in every project's settings, as they are at each poll.
    pub fn watch_saved_folders(&self) -> FolderWatch {
        FolderWatch { app: self.clone(), folders: Vec::new(), follows_settings: true, pause: Duration::ZERO }
    }

    /// Of these folders alone. Without `project`, each run joins the project whose tests it shares.
    pub fn watch(&self, folders: &[WatchedFolder], project: Option<&str>) -> Result<FolderWatch> {
        let start = |folder: &WatchedFolder| {
            Ok((None, Folder::new(folder.checked()?, project.map(str::to_owned), Memory::default())))
        };
        let folders = folders.iter().map(start).collect::<Result<_>>()?;
        Ok(FolderWatch { folders, follows_settings: false, ..self.watch_saved_folders() })
    }

    fn edit_watched(&self, project: ProjectId, edit: impl FnOnce(&mut Vec<(WatchedFolder, Memory)>)) -> Result<()> {
        self.write(|store| {
            let mut folders = saved(store, projects::existing(store, project)?.id)?;
            edit(&mut folders);
            Ok(store.save_settings(project, FOLDERS_SECTION, &folders)?)
        })
    }
}

fn saved(store: &Store, project: ProjectId) -> Result<Vec<(WatchedFolder, Memory)>> {
    Ok(store.settings(project, FOLDERS_SECTION)?)
}

impl FolderWatch {
    /// Waits a moment, looks at each folder and imports what has come to rest.
    pub fn poll(&mut self) -> Result<Vec<WatchEvent>> {
        std::thread::sleep(std::mem::replace(&mut self.pause, Duration::from_millis(500)));
        if self.follows_settings {
            self.follow_settings()?;
        }
        let started = Instant::now();
        self.folders.iter_mut().for_each(|(_, folder)| folder.look(self.app.path()));
        // However large the folders, looking at them takes a small share of one core.
        self.pause = self.pause.max(started.elapsed() * 30);
        let mut events = Vec::new();
        for (project, folder) in &mut self.folders {
            if folder.import_if_at_rest(&self.app, &mut events)
                && let Some(project) = *project
            {
                self.app.edit_watched(project, |all| {
                    let same = all.iter_mut().filter(|(known, _)| known.path == folder.settings.path);
                    same.for_each(|(_, memory)| *memory = folder.memory.clone());
                })?;
            }
        }
        Ok(events)
    }

    fn follow_settings(&mut self) -> Result<()> {
        let wanted = self.app.read(|store| {
            store
                .projects()?
                .into_iter()
                .map(|project| Ok((saved(store, project.id)?, project)))
                .collect::<Result<Vec<_>>>()
        })?;
        let mut before = std::mem::take(&mut self.folders);
        for (folders, project) in wanted {
            for (settings, memory) in folders {
                let known = |(of, folder): &mut (_, Folder)| *of == Some(project.id) && folder.settings == settings;
                let running = before.extract_if(.., known).next();
                let mut folder = running.map_or_else(|| Folder::new(settings, None, memory), |(_, folder)| folder);
                folder.project = Some(project.name.clone());
                self.folders.push((Some(project.id), folder));
            }
        }
        Ok(())
    }
}
