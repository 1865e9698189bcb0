//! From dropped paths to stored, analysed runs.
//!
//! One thread parses and packs the next run while another stores and analyses the one before. Each run is one
//! transaction, so it is whole or absent whatever stops the import.

mod control;
mod destination;
mod rerun;
mod storing;

use std::path::PathBuf;
use std::sync::mpsc;

use faultline_import::{PlannedRun, ReadRun};
use faultline_model::{Attributes, Layout, Project, Run, RunFiles, RunId, TestResult};
use faultline_store::RunDraft;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use control::{ImportControl, ImportProgress};

use crate::ci::CiBuild;
use crate::{App, Error, Result};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct ImportRequest {
    pub paths: Vec<PathBuf>,
    /// Made on first use. Without it, each run joins the project whose tests it shares, or makes a new one.
    pub project: Option<String>,
    pub layout: Layout,
    /// These outrank the ones in the reports.
    pub attributes: Attributes,
    /// Adds the results to this run as further attempts.
    pub rerun_of: Option<RunId>,
    /// The runs that a wrong guess at the layout made of these paths. They go when the first new run is stored.
    pub replacing: Vec<RunId>,
    /// Refuses a run with a file that cannot be read, rather than storing it as incomplete.
    #[serde(skip)]
    pub only_whole: bool,
    /// The build that the reports are from. Its attributes fill in what they lack.
    #[serde(skip)]
    pub ci: Option<CiBuild>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ImportSummary {
    pub runs: Vec<ImportedRun>,
    /// Why the paths became one run or many, where that was a guess.
    pub guess: Option<String>,
    /// The layouts that would give other runs.
    pub alternatives: Vec<Layout>,
    /// How many files were not reports.
    pub passed_over: u64,
    /// For each run of which nothing could be read: the file and the cause.
    pub refused: Vec<String>,
    /// The runs listed were stored, and the rest were not.
    pub cancelled: bool,
}

impl ImportSummary {
    /// Some things show only once a run has been read.
    fn learn_from(&mut self, read: &ReadRun) {
        self.passed_over = (self.passed_over + read.passed_over).saturating_sub(read.attached_files);
        if read.several_launches && !self.alternatives.contains(&Layout::RunPerLaunch) {
            let guess = "An Allure folder holds several launches, so the earlier ones are attempts of the last.";
            self.guess = Some(self.guess.take().map_or(guess.to_owned(), |first| format!("{first} {guess}")));
            self.alternatives.push(Layout::RunPerLaunch);
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ImportedRun {
    pub run: Run,
    pub project: Project,
    pub new_project: bool,
    pub change: ImportChange,
    pub files: RunFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ImportChange {
    Added,
    /// The same content was imported before.
    Unchanged,
    /// An incomplete run got the files that it lacked.
    Completed,
    RerunAdded,
}

/// A run that is read but not stored.
struct Drafted {
    read: ReadRun,
    draft: RunDraft,
    /// A rerun's results, which wait to be joined to the stored ones.
    rerun: Vec<TestResult>,
}

impl App {
    /// Fails only where nothing was imported. Otherwise the summary says what was refused.
    pub fn import(&self, request: &ImportRequest, control: &ImportControl) -> Result<ImportSummary> {
        let layout = if request.rerun_of.is_some() { Layout::OneRun } else { request.layout };
        let plan = faultline_import::plan(&request.paths, layout, control)?;
        control.start(&plan.runs);
        let mut summary = ImportSummary {
            guess: plan.guess,
            alternatives: plan.alternatives,
            passed_over: plan.passed_over,
            ..ImportSummary::default()
        };
        let mut storing = storing::Storing::new(request, plan.runs.len() > request.paths.len());
        std::thread::scope(|scope| {
            let (sender, drafts) = mpsc::sync_channel(0);
            let planned = &plan.runs;
            scope.spawn(move || planned.iter().try_for_each(|run| sender.send(draft(run, request, control)).ok()));
            for drafted in drafts {
                match control.check().and(drafted) {
                    Ok(drafted) => {
                        summary.learn_from(&drafted.read);
                        summary.runs.push(self.write_derived(|store| storing.store(store, drafted))?);
                    }
                    Err(Error::BadInput(cause)) => summary.refused.push(cause),
                    Err(Error::Cancelled) => {
                        summary.cancelled = true;
                        break;
                    }
                    Err(other) => return Err(other),
                }
                control.finish_run();
            }
            Ok(())
        })?;
        self.retain_after_import(&summary.runs)?;
        self.map_owners_after_import(&summary.runs)?;
        match (summary.runs.is_empty(), summary.cancelled) {
            (true, true) => Err(Error::Cancelled),
            (true, false) => Err(Error::BadInput(summary.refused.join("\n"))),
            (false, _) => Ok(summary),
        }
    }
}

fn draft(run: &PlannedRun, request: &ImportRequest, control: &ImportControl) -> Result<Drafted> {
    let (mut draft, mut rerun) = (RunDraft::new(faultline_analysis::identity), Vec::new());
    let read = match request.rerun_of {
        None => run.read(&mut draft, control)?,
        Some(_) => run.read(&mut rerun::Holding { draft: &mut draft, results: &mut rerun }, control)?,
    };
    if let Some(note) = read.facts.files.broken.first().filter(|_| request.only_whole) {
        return Err(Error::BadInput(format!("{}: {}", note.path, note.reason)));
    }
    Ok(Drafted { read, draft, rerun })
}
