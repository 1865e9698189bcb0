//! The project and run that the window has open.

use faultline_model::{Project, ProjectId, Run, RunId};
use serde::Serialize;
use ts_rs::TS;

use crate::projects::{self, ProjectSummary};
use crate::{App, Result};

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Workspace {
    pub projects: Vec<ProjectSummary>,
    /// `None` only where there is no project at all.
    pub project: Option<Project>,
    pub run: Option<Run>,
    pub earlier_run: Option<RunId>,
    pub later_run: Option<RunId>,
    /// How many of the project's runs are newer than `run`.
    pub later_runs: u32,
}

impl App {
    /// Where the project or the run is gone, as after a deletion by another program, the latest takes its place.
    pub fn workspace(&self, project: ProjectId, run: Option<RunId>) -> Result<Workspace> {
        self.read(|store| {
            let projects = projects::summaries(store)?;
            let first = projects.first().map(|first| Project { id: first.id, name: first.name.clone() });
            let Some(project) = store.project(project)?.or(store.latest_project()?).or(first) else {
                return Ok(Workspace::default());
            };
            let runs = store.runs(project.id)?;
            let at = runs.iter().position(|listed| Some(listed.id) == run).unwrap_or(runs.len().saturating_sub(1));
            Ok(Workspace {
                projects,
                project: Some(project),
                run: runs.get(at).cloned(),
                earlier_run: runs[..at].last().map(|run| run.id),
                later_run: runs.get(at + 1).map(|run| run.id),
                later_runs: runs.len().saturating_sub(at + 1) as u32,
            })
        })
    }
}
