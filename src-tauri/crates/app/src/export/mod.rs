//! A run or a period as one file, and a group as a bug report. Secrets are masked unless the user says otherwise.

mod document;
mod groups;
mod lines;

use std::path::{Path, PathBuf};

use faultline_analysis::mask_json;
use faultline_model::{GroupId, ProjectId, Run, RunId, TestResult};
use faultline_report::summary::{TrendFilter, TrendStep};
use faultline_report::{BugReport, spreadsheet};
use faultline_store::Store;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use faultline_report::Report;

use crate::masking::{project_clues, test_clues};
use crate::period::{DAY_MS, Period};
use crate::triage::RunTriage;
use crate::{App, Error, Result, files, projects, runs, trends};
use groups::GroupReports;

const BUG_REPORT_TESTS: usize = 20;
/// Longer periods are charted by day, and past so many days by week.
const MOST_POINTS: i64 = 90;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ExportScope {
    Run(RunId),
    Period(TrendFilter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    Html,
    Markdown,
    Json,
    /// Every test of a run, or every failure of a period.
    Csv,
    /// A line for each point of the trend.
    TrendCsv,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct ExportRequest {
    pub project: ProjectId,
    pub scope: ExportScope,
    pub format: ExportFormat,
    /// By default the finest that stays legible.
    pub step: Option<TrendStep>,
    /// Screenshots cannot be masked, so they go in only on request.
    pub attachments: bool,
    pub keep_secrets: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Exported {
    pub path: PathBuf,
    pub format: ExportFormat,
    pub bytes: u64,
}

impl ExportFormat {
    pub fn of_file(path: &Path) -> Result<Self> {
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("html" | "htm") => Ok(Self::Html),
            Some("md" | "markdown") => Ok(Self::Markdown),
            Some("json") => Ok(Self::Json),
            Some("csv") => Ok(Self::Csv),
            _ => Err(files::unusable(path, "a report's name ends in .html, .md, .json or .csv")),
        }
    }
}

impl App {
    /// The file's content.
    pub fn export_text(&self, request: &ExportRequest) -> Result<String> {
        self.read(|store| {
            let period = || Period::load(store, request.project, &request.filter(store)?);
            let report = || document::report(store, request);
            match request.format {
                ExportFormat::Html => faultline_report::html(&report()?).map_err(unwritable),
                ExportFormat::Markdown => Ok(faultline_report::markdown(&report()?)),
                ExportFormat::Json => serde_json::to_string_pretty(&report()?).map_err(unwritable),
                ExportFormat::Csv => {
                    let period = period()?;
                    let (lines, sources) = lines::result_lines(store, &request.scope, &period)?;
                    spreadsheet::results(&request.masked(store, period.last_run()?, lines, &sources)?)
                        .map_err(unwritable)
                }
                ExportFormat::TrendCsv => {
                    let step = request.step.unwrap_or_default();
                    spreadsheet::trend(&trends::trends(store, &period()?, step, 0)?.points).map_err(unwritable)
                }
            }
        })
    }

    pub fn export(&self, request: &ExportRequest, path: &Path) -> Result<Exported> {
        let text = self.export_text(request)?;
        files::write(path, text.as_bytes())?;
        Ok(Exported { path: path.to_owned(), format: request.format, bytes: text.len() as u64 })
    }

    /// A group as Markdown for an issue tracker, with its secrets masked.
    pub fn bug_report(&self, run: RunId, group: GroupId) -> Result<String> {
        self.read(|store| {
            let triage = RunTriage::load(store, run)?;
            let row = triage.groups.iter().find(|row| row.id == group);
            let row = row.ok_or_else(|| Error::no_such("group", format!("{group} in run {run}")))?;
            let mut reports = GroupReports::new(store, &triage, BUG_REPORT_TESTS);
            let project = projects::existing(store, triage.run.project)?.name;
            let report = BugReport { project, run: triage.run.clone(), group: reports.detailed(row)? };
            Ok(faultline_report::bug_report(&masked(store, &triage.run, report, &reports.sources)?))
        })
    }
}

impl ExportRequest {
    /// The runs that the export covers. For one run, those that lead up to it.
    fn filter(&self, store: &Store) -> Result<TrendFilter> {
        match &self.scope {
            ExportScope::Period(filter) => Ok(filter.clone()),
            ExportScope::Run(run) => {
                crate::brief::leading_up_to(store, &runs::existing(store, *run)?, &TrendFilter::default())
            }
        }
    }

    fn step_for(&self, period: &Period) -> TrendStep {
        let runs = period.runs();
        let days =
            runs.first().zip(runs.last()).map_or(0, |(first, last)| (last.started_at.0 - first.started_at.0) / DAY_MS);
        self.step.unwrap_or(match days {
            _ if runs.len() as i64 <= MOST_POINTS => TrendStep::Run,
            ..MOST_POINTS => TrendStep::Day,
            _ => TrendStep::Week,
        })
    }

    fn masked<T: Serialize + DeserializeOwned>(
        &self,
        store: &Store,
        run: &Run,
        document: T,
        sources: &[TestResult],
    ) -> Result<T> {
        if self.keep_secrets { Ok(document) } else { masked(store, run, document, sources) }
    }
}

/// Masks every text, whichever field it is in. A line quoted from `sources` may no longer show that it holds a secret,
/// so their secrets are masked too, with those of the project's attributes and of `run`'s tests.
fn masked<T: Serialize + DeserializeOwned>(store: &Store, run: &Run, document: T, sources: &[TestResult]) -> Result<T> {
    let clues = [project_clues(store, run.project)?, test_clues(store, run.id)?];
    let mut both = serde_json::to_value((document, sources, clues)).map_err(unwritable)?;
    mask_json(&mut both);
    serde_json::from_value(both[0].take()).map_err(unwritable)
}

fn unwritable(cause: impl std::fmt::Display) -> Error {
    Error::Other(format!("the report cannot be made: {cause}"))
}
