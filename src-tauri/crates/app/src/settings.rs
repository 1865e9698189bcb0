//! What a project tells the analysis, and analysing again once that changes.

use faultline_analysis::rules::Matcher;
use faultline_model::{AnalysisSettings, ProjectId, RunId, TestId};
use faultline_store::Store;
use serde::Serialize;
use ts_rs::TS;

use crate::analyse::{self, Analyser};
use crate::{App, Error, Result, project_file, projects, runs};

const ANALYSIS_SECTION: &str = "analysis";
const PREVIEW_RUNS: usize = 10;
/// Older runs are left out of a preview once this many failures have been tried.
const PREVIEW_FAILURES: u32 = 2000;
const PREVIEW_EXAMPLES: usize = 50;

/// What a pattern would match in the latest runs.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct RulePreview {
    pub runs_searched: u32,
    pub failures_searched: u32,
    pub matches: u32,
    /// Matches that have a user's verdict, which a rule leaves alone.
    pub judged: u32,
    /// One for each group, newest first.
    pub examples: Vec<RuleMatch>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleMatch {
    pub run: RunId,
    pub test: TestId,
    pub name: String,
    pub headline: String,
}

impl App {
    pub fn analysis_settings(&self, project: ProjectId) -> Result<AnalysisSettings> {
        self.read(|store| Ok(store.settings(project, ANALYSIS_SECTION)?))
    }

    /// They apply from the next import. [`Self::reanalyse`] applies them to stored runs.
    pub fn save_analysis_settings(&self, project: ProjectId, settings: &AnalysisSettings) -> Result<()> {
        check(settings)?;
        self.write(|store| {
            Ok(store.save_settings(projects::existing(store, project)?.id, ANALYSIS_SECTION, settings)?)
        })
    }

    /// Analyses `runs` again in the order given, one transaction each. Users' verdicts stay as they are.
    /// `carry_on` is told how many are done, and stops the work by returning false.
    pub fn reanalyse(&self, runs: &[RunId], mut carry_on: impl FnMut(usize) -> bool) -> Result<()> {
        let mut analyser = Analyser::default();
        for (done, &run) in runs.iter().enumerate() {
            if !carry_on(done) {
                return Err(Error::Cancelled);
            }
            self.write_derived(|store| {
                analyser.analyse(store, &runs::existing(store, run)?, &store.failed_tests(run)?)
            })?;
        }
        Ok(())
    }

    pub fn preview_rule(&self, project: ProjectId, pattern: &str) -> Result<RulePreview> {
        let matcher = matcher(pattern)?;
        self.read(|store| {
            let (mut preview, mut groups) = (RulePreview::default(), Vec::new());
            for run in store.latest_runs(project, PREVIEW_RUNS as u32)? {
                if preview.failures_searched >= PREVIEW_FAILURES {
                    break;
                }
                preview.runs_searched += 1;
                for failed in store.failed_tests(run.id)? {
                    preview.failures_searched += 1;
                    if matcher.matches(&failed.result)
                        && let Some((row, text)) = store.failure_with_text(run.id, failed.test)?
                    {
                        preview.matches += 1;
                        preview.judged += u32::from(row.standing.decision.is_some());
                        if groups.len() < PREVIEW_EXAMPLES && !groups.contains(&row.standing.group) {
                            groups.push(row.standing.group);
                            let (name, headline) = (text.full_name, text.headline);
                            preview.examples.push(RuleMatch { run: run.id, test: row.test, name, headline });
                        }
                    }
                }
            }
            Ok(preview)
        })
    }
}

/// The settings that the analysis runs with.
pub(crate) fn analysis(store: &Store, project: ProjectId) -> Result<AnalysisSettings> {
    Ok(project_file::of(store, project)?.lay_over(store.settings(project, ANALYSIS_SECTION)?))
}

pub(crate) fn matcher(pattern: &str) -> Result<Matcher> {
    Matcher::new(pattern).map_err(|cause| Error::BadInput(format!("rule “{pattern}”: {cause}")))
}

fn check(settings: &AnalysisSettings) -> Result<()> {
    if !(0.0..=1.0).contains(&settings.similarity_threshold) {
        return Err(Error::BadInput("the similarity threshold must lie between 0 and 1".into()));
    }
    settings.openapi_file.as_deref().map(analyse::read_specification).transpose().map_err(Error::BadInput)?;
    settings.repository.as_deref().map(analyse::open_repository).transpose().map_err(Error::BadInput)?;
    settings.rules.iter().try_for_each(|rule| matcher(&rule.pattern).map(drop))
}
