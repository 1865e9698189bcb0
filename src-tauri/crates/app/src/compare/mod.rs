//! What differs between two runs or two periods, by test, suite and owner.

mod diff;

use std::cmp::Reverse;

use faultline_model::{Counts, DefectType, GroupId, ProjectId, Run, RunId, TestId};
use faultline_report::summary::{ChangeCounts, TrendFilter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use diff::Diff;

use crate::period::Period;
use crate::{App, Page, Range, Result, history};

/// A single run is the period `up_to` it with `last` 1.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct CompareRequest {
    /// By default the previous comparable run or, for a period, as many runs before it. Its suite and owner are `later`'s.
    pub earlier: Option<TrendFilter>,
    pub later: TrendFilter,
}

/// In a period, a test counts as failing where it failed at least once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TestChange {
    NewlyFailing,
    BackAgain,
    Fixed,
    StillFailing,
    NewlySkipped,
    Added,
    Gone,
    Slower,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Comparison {
    pub earlier: ComparedSide,
    pub later: ComparedSide,
    pub changes: ChangeCounts,
    /// Those that changed or still fail, in the order of [`TestChange`].
    pub tests: Page<ComparedTest>,
    /// Those with such a test, the largest fall in pass rate first.
    pub suites: Vec<ComparedPart>,
    pub owners: Vec<ComparedPart>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ComparedSide {
    pub first: Run,
    pub last: Run,
    pub runs: u32,
    pub counts: Counts,
    pub pass_rate: Option<f64>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ComparedTest {
    pub test_id: TestId,
    pub test: String,
    pub changes: Vec<TestChange>,
    pub earlier: TestTally,
    pub later: TestTally,
    /// In the later side's last run or, failing that, the earlier side's.
    pub failure: Option<ComparedFailure>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ComparedFailure {
    pub run: RunId,
    pub group: GroupId,
    pub headline: String,
    pub defect_type: DefectType,
}

#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct TestTally {
    pub counts: Counts,
    /// The mean of its passes.
    pub duration_ms: f64,
}

/// A suite, or an owner's tests. The name is empty for the tests that have none.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ComparedPart {
    pub name: String,
    pub earlier: Counts,
    pub later: Counts,
    pub earlier_pass_rate: Option<f64>,
    pub later_pass_rate: Option<f64>,
    pub changes: ChangeCounts,
}

impl App {
    /// Lists only the tests with the change `only`, if given. `None` where there is nothing earlier to compare with.
    pub fn compare(
        &self,
        project: ProjectId,
        request: &CompareRequest,
        only: Option<TestChange>,
        range: Range,
    ) -> Result<Option<Comparison>> {
        self.read(|store| {
            let later = Period::load(store, project, &request.later)?;
            let last = later.last_run()?;
            let earlier = match (&request.earlier, later.runs().len()) {
                (Some(filter), _) => {
                    let earlier =
                        Period::load(store, project, &TrendFilter { suite: None, owner: None, ..filter.clone() })?;
                    earlier.last_run()?;
                    earlier.runs().to_vec()
                }
                (None, 1) => Vec::from_iter(history::previous_comparable(store, last)?),
                (None, runs) => later.lead_in(runs).to_vec(),
            };
            if earlier.is_empty() {
                return Ok(None);
            }
            let diff = Diff::between(store, &later, &earlier)?;
            let mut listed =
                Vec::from_iter(diff.tests().filter(|test| test.changes().any(|it| only.is_none_or(|only| it == only))));
            listed.sort_by_cached_key(|test| (test.changes().next(), Reverse(test.later.counts.failed), test.id));
            let [before, now] = diff.counts();
            let sides = [ComparedSide::of(&earlier, before), ComparedSide::of(later.runs(), now)];
            let tests = range.page(listed, |test| test.shown(store, [last, &sides[0].last]))?;
            let ([earlier, later], [suites, owners]) = (sides, diff.parts(store, project)?);
            Ok(Some(Comparison { earlier, later, changes: diff.changes(), tests, suites, owners }))
        })
    }
}

impl ComparedSide {
    /// `runs` is not empty.
    fn of(runs: &[Run], counts: Counts) -> Self {
        let (first, last) = (runs[0].clone(), runs[runs.len() - 1].clone());
        Self { first, last, runs: runs.len() as u32, counts, pass_rate: counts.pass_rate() }
    }
}

impl TestChange {
    pub fn label(self) -> &'static str {
        match self {
            Self::NewlyFailing => "newly failing",
            Self::BackAgain => "back again",
            Self::Fixed => "fixed",
            Self::StillFailing => "still failing",
            Self::NewlySkipped => "newly skipped",
            Self::Added => "added",
            Self::Gone => "gone",
            Self::Slower => "slower",
        }
    }
}
