use faultline_model::{Attributes, ProjectId, ResultSink, Run, RunFiles, RunId};
use faultline_store::{RunDraft, Store, TestIds};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::analyse::Analyser;
use crate::{App, Error, Page, Range, Result, decisions, projects};

#[derive(Clone, Debug, Serialize, TS)]
pub struct RunDetail {
    pub run: Run,
    pub files: RunFiles,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct RunEdit {
    pub name: String,
    /// All of them: one that is left out is removed.
    pub attributes: Attributes,
}

impl App {
    /// Oldest first.
    pub fn runs(&self, project: ProjectId) -> Result<Vec<Run>> {
        self.read(|store| Ok(store.runs(project)?))
    }

    /// Newest first.
    pub fn run_page(&self, project: ProjectId, range: Range) -> Result<Page<Run>> {
        self.read(|store| range.page(store.latest_runs(project, u32::MAX)?, Ok))
    }

    pub fn latest_run(&self, project: ProjectId) -> Result<Option<Run>> {
        self.read(|store| Ok(store.latest_runs(project, 1)?.pop()))
    }

    pub fn run(&self, run: RunId) -> Result<RunDetail> {
        self.read(|store| Ok(RunDetail { run: existing(store, run)?, files: store.run_files(run)? }))
    }

    pub fn edit_run(&self, run: RunId, edit: RunEdit) -> Result<Run> {
        let name = projects::checked_name(&edit.name)?.to_owned();
        let trimmed = edit.attributes.iter().map(|(key, value)| (key.trim().to_owned(), value.trim().to_owned()));
        let attributes = trimmed.filter(|(key, value)| !key.is_empty() && !value.is_empty()).collect();
        self.write(|store| {
            let mut run = Run { name, attributes, ..existing(store, run)? };
            store.save_run(&mut run)?;
            Ok(run)
        })
    }

    /// The verdicts given in them stay in the project's memory.
    pub fn delete_runs(&self, runs: &[RunId]) -> Result<()> {
        self.write(|store| {
            runs.iter().try_for_each(|&run| existing(store, run).map(drop))?;
            Ok(store.delete_runs(runs)?)
        })
    }

    /// The run keeps its id and the decisions made on it, and is analysed afresh in its new project.
    pub fn move_run(&self, run: RunId, project: ProjectId) -> Result<Run> {
        let moved = self.write(|store| {
            let mut run = existing(store, run)?;
            if run.project == projects::existing(store, project)?.id {
                return Ok(run);
            }
            let luggage = decisions::Luggage::pack(store, &run)?;
            let mut draft = RunDraft::new(faultline_analysis::identity);
            store.for_each_result(run.id, |result| Ok(draft.result(result)?))?;
            run.project = project;
            let failed = store.save_results(&mut run, draft, &mut TestIds::default())?;
            Analyser::default().analyse(store, &run, &failed)?;
            luggage.unpack(store, &run)?;
            Ok(run)
        })?;
        self.map_owners(project, true)?;
        Ok(moved)
    }
}

pub(crate) fn existing(store: &Store, run: RunId) -> Result<Run> {
    store.run(run)?.ok_or_else(|| Error::no_such("run", run))
}
