use faultline_model::{Flakiness, ProjectId, TestId};
use rustc_hash::FxHashSet;
use serde::Serialize;
use ts_rs::TS;

use crate::history::History;
use crate::{App, Page, Range, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct FlakyTest {
    /// The full name.
    pub test: String,
    pub test_id: TestId,
    #[serde(flatten)]
    pub flakiness: Flakiness,
}

impl App {
    /// The tests whose flaky score over the latest runs is above 0, worst first.
    pub fn flaky_tests(&self, project: ProjectId, range: Range) -> Result<Page<FlakyTest>> {
        self.read(|store| {
            let history = History::recent(store, project)?;
            let tests = history.runs().flat_map(|run| &run.rows).filter(|row| !row.outside_tests);
            let tests = FxHashSet::from_iter(tests.map(|row| row.test));
            let scored = tests.into_iter().map(|test| (test, faultline_analysis::flakiness(&history.of(test))));
            let mut scored: Vec<_> = scored.filter(|(_, flakiness)| flakiness.score > 0.0).collect();
            scored.sort_unstable_by(|(one, first), (other, second)| {
                second.score.total_cmp(&first.score).then(one.cmp(other))
            });
            range.page(scored, |(test_id, flakiness)| {
                Ok(FlakyTest { test: super::existing(store, test_id)?.full_name, test_id, flakiness })
            })
        })
    }
}
