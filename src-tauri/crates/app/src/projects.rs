use faultline_model::{Project, ProjectId, Run};
use faultline_store::Store;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Error, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProjectSummary {
    pub id: ProjectId,
    pub name: String,
    pub runs: u32,
    pub latest_run: Option<Run>,
}

impl App {
    /// By name.
    pub fn projects(&self) -> Result<Vec<ProjectSummary>> {
        self.read(summaries)
    }

    /// The project last imported into.
    pub fn latest_project(&self) -> Result<Option<Project>> {
        self.read(|store| Ok(store.latest_project()?))
    }

    /// Makes it on first use.
    pub fn project_named(&self, name: &str) -> Result<Project> {
        let found = self.read(|store| Ok(store.project_named(name.trim())?))?;
        found.map_or_else(|| self.write(|store| find_or_add(store, name)), Ok)
    }

    pub fn rename_project(&self, project: ProjectId, name: &str) -> Result<()> {
        let name = checked_name(name)?;
        self.write(|store| match store.project_named(name)? {
            Some(other) if other.id != project => {
                Err(Error::BadInput(format!("there is a project named “{name}” already")))
            }
            _ => Ok(store.rename_project(existing(store, project)?.id, name)?),
        })
    }

    /// With its runs, settings and verdicts.
    pub fn delete_project(&self, project: ProjectId) -> Result<()> {
        self.write(|store| Ok(store.delete_project(existing(store, project)?.id)?))
    }
}

pub(crate) fn summaries(store: &Store) -> Result<Vec<ProjectSummary>> {
    let summary = |Project { id, name }| {
        Ok(ProjectSummary { id, name, runs: store.run_count(id)?, latest_run: store.latest_runs(id, 1)?.pop() })
    };
    store.projects()?.into_iter().map(summary).collect()
}

pub(crate) fn existing(store: &Store, project: ProjectId) -> Result<Project> {
    store.project(project)?.ok_or_else(|| Error::no_such("project", project))
}

pub(crate) fn find_or_add(store: &Store, name: &str) -> Result<Project> {
    let name = checked_name(name)?;
    Ok(store.project_named(name)?.map_or_else(|| store.add_project(name), Ok)?)
}

pub(crate) fn checked_name(name: &str) -> Result<&str> {
    Some(name.trim()).filter(|name| !name.is_empty()).ok_or_else(|| Error::BadInput("a name cannot be empty".into()))
}
