use faultline_model::{Flakiness, ProjectId, TestId};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::history::History;
use crate::period::TestNumbers;
use crate::{App, Page, Range, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct FlakyTest {
    /// The full name.
    pub test: String,
    pub test_id: TestId,
    /// Time lost to retries.
    pub retry_ms: u64,
    #[serde(flatten)]
    pub flakiness: Flakiness,
}

impl App {
    /// The tests whose flaky score over the latest runs is above 0, worst first.
    pub fn flaky_tests(&self, project: ProjectId, range: Range) -> Result<Page<FlakyTest>> {
        self.read(|store| {
            let history = History::recent(store, project)?;
            let mut tests = TestNumbers::default();
            for row in history.runs().flat_map(|run| &run.rows).filter(|row| !row.outside_tests) {
                tests.number(row.test);
            }
            let mut scored = worst_first(&history, tests.tests);
            scored.retain(|scored| scored.flakiness.score > 0.0);
            range.page(scored, |Scored { test, flakiness, retry_ms }| {
                Ok(FlakyTest { test: super::existing(store, test)?.full_name, test_id: test, retry_ms, flakiness })
            })
        })
    }
}

pub(super) struct Scored {
    pub test: TestId,
    pub flakiness: Flakiness,
    pub retry_ms: u64,
}

pub(super) fn worst_first(history: &History, tests: Vec<TestId>) -> Vec<Scored> {
    /// Fewer tests than this are done before a thread has started.
    const TESTS_A_THREAD: usize = 1000;
    let score = |test| {
        let past = history.of(test);
        let retry_ms = past.iter().filter_map(|past| past.failure).map(|failure| u64::from(failure.retry_ms)).sum();
        Scored { test, flakiness: faultline_analysis::flakiness(&past), retry_ms }
    };
    let mut scored: Vec<Scored> = match tests.len() {
        ..TESTS_A_THREAD => tests.into_iter().map(score).collect(),
        _ => tests.into_par_iter().map(score).collect(),
    };
    scored.sort_unstable_by(|one, other| {
        other.flakiness.score.total_cmp(&one.flakiness.score).then(one.test.cmp(&other.test))
    });
    scored
}
