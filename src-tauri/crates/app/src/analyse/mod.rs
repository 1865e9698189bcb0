//! Gathers what the analysis of a run needs, and stores what it finds.

mod catalogue;
mod commits;
mod evidence;
mod memory;
mod project;

use faultline_analysis::{Failed, Placed, Surroundings};
use faultline_model::{Category, DefectType, Finding, GroupId, Outcome, Run};
use faultline_store::{FailedTest, FailureRow, FailureText, FindingId, Standing, Store};
use rustc_hash::FxHashMap;

pub(crate) use commits::{Commits, find as find_commit, open as open_repository, unreadable as unreadable_repository};
pub(crate) use project::read_specification;

use crate::history::{History, RECENT_RUNS};
use crate::{Result, decisions, settings};
use catalogue::StoredCatalogue;
use project::Prepared;

const EXCERPT_BYTES: usize = 300;

/// Lives for a whole import or re-analysis, so that each run reuses what the one before has read.
#[derive(Default)]
pub struct Analyser {
    history: History,
    prepared: Option<Prepared>,
}

impl Analyser {
    /// Replaces the run's automatic analysis, and lays people's decisions over the new one.
    pub fn analyse(&mut self, store: &Store, run: &Run, failed: &[FailedTest]) -> Result<()> {
        store.clear_analysis(run.id)?;
        if failed.is_empty() {
            return Ok(());
        }
        let settings = settings::analysis(store, run.project)?;
        let prepared = self.prepared.take().filter(|it| it.project == run.project && it.settings == settings);
        let prepared = self.prepared.insert(prepared.map_or_else(|| Prepared::new(run.project, settings), Ok)?);
        self.history.slide(store, store.runs_before(run, RECENT_RUNS)?)?;

        let lane = self.history.lane_of(run);
        let cases = Vec::from_iter(failed.iter().map(|test| {
            let mut history = self.history.of(test.test);
            history.retain(|past| Some(past.lane) == lane && past.outcome != Outcome::Skipped);
            Failed { test: test.test, position: test.position, result: &test.result, history }
        }));
        let (contents, peers) = evidence::gather(store, run, &cases)?;
        let around = Surroundings {
            run: run.id,
            tests_run: (run.counts.passed + run.counts.failed) as usize,
            attributes: &run.attributes,
            settings: &prepared.settings,
            rules: &prepared.rules,
            specification: prepared.specification.as_ref(),
            contents: &contents,
            peers: &peers,
            judged: &judged(&self.history),
            commits: &|passed, failed| prepared.commits.between(store, passed, failed),
        };
        let catalogue = StoredCatalogue { store, project: run.project };
        let mut analysed = faultline_analysis::analyse(&cases, &around, &mut prepared.grouper, &catalogue)?;
        memory::recall(store, &self.history, failed, &mut analysed)?;

        let ids = store.add_findings(run.id, &analysed.findings)?;
        for (test, placed) in failed.iter().zip(analysed.failures) {
            let row = failure_row(run, test, &placed, &analysed.findings[placed.finding], ids[placed.finding]);
            store.add_failure(&row, &failure_text(test, placed.headline))?;
        }
        decisions::lay_over_run(store, run)?;
        crate::ai::lay_over_run(store, run)
    }
}

/// What users have said of the groups of recent runs.
fn judged(history: &History) -> FxHashMap<GroupId, DefectType> {
    let failures = history.runs().flat_map(|outcomes| &outcomes.failures);
    let judged =
        failures.filter(|row| row.standing.decision.is_some() && row.standing.defect_type != DefectType::ToInvestigate);
    judged.map(|row| (row.auto_group, row.standing.defect_type)).collect()
}

fn failure_row(run: &Run, test: &FailedTest, placed: &Placed, finding: &Finding, id: FindingId) -> FailureRow {
    FailureRow {
        run: run.id,
        test: test.test,
        position: test.position,
        passed_on_retry: test.result.outcome() == Outcome::PassedOnRetry,
        separate_launches: test.result.attempts.iter().any(|attempt| attempt.separate_launch),
        retry_ms: test.result.retry_ms(),
        signature: placed.signature,
        shape: placed.shape,
        auto_group: placed.group,
        group_size: placed.group_size,
        finding: id,
        looks_flaky: finding.category.category == Category::LikelyFlaky,
        standing: Standing {
            group: placed.group,
            defect_type: finding.defect_type,
            source: finding.source,
            decision: None,
            auto_analysed: true,
        },
    }
}

fn failure_text(test: &FailedTest, headline: String) -> FailureText {
    let failure = test.result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
    let message = failure.map_or("", |(_, failure)| failure.message.trim());
    let excerpt = if headline.contains(message) { "" } else { &message[..message.floor_char_boundary(EXCERPT_BYTES)] };
    FailureText { full_name: test.result.full_name(), headline, excerpt: excerpt.to_owned() }
}
