//! `faultline.toml`: the settings that a team commits.
//!
//! A project stores only where its file is, and the file is read on use, so that nothing of another branch's file
//! lingers in a database that CI keeps between builds.

mod format;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use faultline_model::{AnalysisSettings, ProjectId};
use faultline_report::wording::plural;
use faultline_store::Store;
use serde::Serialize;
use ts_rs::TS;

pub use format::{ListedQuarantine, ProjectFile};

use crate::owners::OwnerSettings;
use crate::{App, Result, files, projects};

pub const FILE_NAME: &str = "faultline.toml";
const LINK_SECTION: &str = "project_file";
const MOST_MEGABYTES: u64 = 4;

static PINNED: OnceLock<Option<(ProjectId, PathBuf)>> = OnceLock::new();

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProjectFileStatus {
    pub path: PathBuf,
    /// Why it cannot be used, with the line.
    pub mistake: Option<String>,
    /// What it sets, in words.
    pub holds: Vec<String>,
    pub sets_gate: bool,
}

impl ProjectFile {
    /// The nearest one in `folder` or above it, within the same git checkout.
    pub fn find(folder: &Path) -> Option<PathBuf> {
        let top = folder.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
        folder.ancestors().take(top + 1).map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file())
    }

    /// Has this process use that file for its project, or no file for any, whatever the database says. Builds that share
    /// a database then never go by the file in one another's checkout. The first call holds.
    pub fn pin(file: Option<(ProjectId, PathBuf)>) {
        PINNED.get_or_init(|| file);
    }

    pub fn read(path: &Path) -> Result<Arc<Self>> {
        // Checking a file compiles its patterns, and an import asks for it once a run.
        static LAST: Mutex<Option<(PathBuf, String, Arc<ProjectFile>)>> = Mutex::new(None);
        let text = files::read_text(path, MOST_MEGABYTES)?;
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., file)) = last.as_ref().filter(|(known, same, _)| known == path && *same == text) {
            return Ok(Arc::clone(file));
        }
        let file = Arc::new(format::parse(path, &text)?);
        *last = Some((path.to_owned(), text, Arc::clone(&file)));
        Ok(file)
    }

    /// The file's rules come first, and whatever else it sets replaces what is `stored`.
    pub(crate) fn lay_over(&self, stored: AnalysisSettings) -> AnalysisSettings {
        let set = self.analysis.clone();
        AnalysisSettings {
            openapi_file: set.openapi.map(toml::Spanned::into_inner).or(stored.openapi_file),
            repository: set.repository.map(toml::Spanned::into_inner).or(stored.repository),
            product_packages: set.product_packages.unwrap_or(stored.product_packages),
            test_packages: set.test_packages.unwrap_or(stored.test_packages),
            dependencies: set.dependencies.unwrap_or(stored.dependencies),
            rules: self.rules.iter().map(Into::into).chain(stored.rules).collect(),
            near_grouping: set.near_grouping.unwrap_or(stored.near_grouping),
            similarity_threshold: set.similarity_threshold.map_or(stored.similarity_threshold, |set| *set.get_ref()),
            strip_line_numbers: set.strip_line_numbers.unwrap_or(stored.strip_line_numbers),
        }
    }

    pub(crate) fn lay_over_owners(&self, stored: OwnerSettings) -> OwnerSettings {
        OwnerSettings {
            rules: self.owners.iter().map(|rule| rule.get_ref().clone()).chain(stored.rules).collect(),
            codeowners: self.codeowners.clone().map(toml::Spanned::into_inner).or(stored.codeowners),
        }
    }

    fn holds(&self) -> Vec<String> {
        let lists =
            [(self.rules.len(), "rule"), (self.owners.len(), "owner"), (self.quarantine.len(), "quarantined test")];
        let counted = |(count, noun)| plural(count as u64, noun);
        let tables = [
            (self.analysis != Default::default(), "analysis settings"),
            (self.codeowners.is_some(), "a file of code owners"),
            (self.gate.is_some(), "the gate's policy"),
        ];
        let tables = tables.into_iter().filter(|(set, _)| *set).map(|(_, name)| name.to_owned());
        lists.into_iter().filter(|(count, _)| *count > 0).map(counted).chain(tables).collect()
    }
}

impl App {
    /// Makes the project follow the file at `path`, or none.
    pub fn link_project_file(&self, project: ProjectId, path: Option<&Path>) -> Result<()> {
        let path = path.map(files::absolute).transpose()?;
        path.as_deref().map(ProjectFile::read).transpose()?;
        if self.read(|store| linked(store, project))? != path {
            self.write(|store| {
                Ok(store.save_settings(projects::existing(store, project)?.id, LINK_SECTION, &path)?)
            })?;
        }
        self.map_owners(project, false)
    }

    /// `None` where the project follows no file.
    pub fn project_file_status(&self, project: ProjectId) -> Result<Option<ProjectFileStatus>> {
        Ok(self.read(|store| linked(store, project))?.map(|path| {
            let file = ProjectFile::read(&path);
            ProjectFileStatus {
                mistake: file.as_ref().err().map(ToString::to_string),
                holds: file.as_ref().map(|file| file.holds()).unwrap_or_default(),
                sets_gate: file.is_ok_and(|file| file.gate.is_some()),
                path,
            }
        }))
    }
}

fn linked(store: &Store, project: ProjectId) -> Result<Option<PathBuf>> {
    Ok(store.settings(project, LINK_SECTION)?)
}

/// Empty where the project follows no file, or the branch that is checked out has none.
pub(crate) fn of(store: &Store, project: ProjectId) -> Result<Arc<ProjectFile>> {
    let path = match PINNED.get() {
        Some(None) => None,
        Some(Some((pinned, path))) if *pinned == project => Some(path.clone()),
        _ => linked(store, project)?,
    };
    match path {
        Some(path) if path.try_exists().unwrap_or(true) => ProjectFile::read(&path),
        _ => Ok(Arc::default()),
    }
}
