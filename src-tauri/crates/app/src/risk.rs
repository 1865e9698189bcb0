//! Which tests are likeliest to fail in the next run.

use faultline_analysis::risk::{Learner, Model, Seen};
use faultline_model::{DefectType, Outcome, ProjectId, TestId};
use faultline_report::summary::{Forecast, TestRisk, TrendFilter};
use faultline_store::Store;
use rustc_hash::FxHashSet;

use crate::period::{Period, TestNumbers};
use crate::{App, Result, tests};

/// It learns from the latest runs that hold about this many results, within these numbers of runs.
const MOST_RESULTS: u32 = 300_000;
const FEWEST_RUNS: usize = 10;
const MOST_RUNS: usize = 1000;

impl App {
    /// Lists at most `limit` tests. With `all`, also those that the latest run did not have.
    pub fn risk(&self, project: ProjectId, filter: &TrendFilter, all: bool, limit: u32) -> Result<Forecast> {
        self.read(|store| Risks::learn(store, &Period::load(store, project, filter)?)?.forecast(store, all, limit))
    }
}

pub(crate) struct Risks {
    runs: u32,
    numbers: TestNumbers,
    learner: Learner,
    model: Model,
    /// The numbers of the tests that ran in the latest run.
    latest: FxHashSet<usize>,
}

impl Risks {
    pub fn learn(store: &Store, period: &Period) -> Result<Self> {
        let mut results = 0;
        let within_budget = period.runs().iter().rev().take(MOST_RUNS).take_while(|run| {
            results += run.counts.total();
            results <= MOST_RESULTS
        });
        let runs = &period.runs()[period.runs().len().saturating_sub(within_budget.count().max(FEWEST_RUNS))..];
        let (mut numbers, mut learner, mut seen) = (TestNumbers::default(), Learner::default(), Vec::new());
        for (run, marks) in runs.iter().zip(period.marks(store, runs)?) {
            let outages = marks.iter().filter(|mark| mark.defect_type == DefectType::SystemIssue);
            let in_outage = FxHashSet::from_iter(outages.map(|mark| mark.test));
            seen.clear();
            for row in period.sheet(store, run.id)?.iter().filter(|row| !row.outside_tests) {
                let how = match row.outcome {
                    Outcome::Passed => Seen::Passed,
                    Outcome::PassedOnRetry => Seen::PassedOnRetry,
                    Outcome::Failed if in_outage.contains(&row.test) => Seen::FailedInOutage,
                    Outcome::Failed => Seen::Failed,
                    Outcome::Skipped => continue,
                };
                seen.push((numbers.number(row.test), how));
            }
            learner.add_run(&seen);
        }
        let latest = seen.iter().map(|(number, _)| *number).collect();
        Ok(Self { runs: runs.len() as u32, numbers, model: learner.fit(), learner, latest })
    }

    pub fn of(&self, test: TestId) -> Option<f64> {
        Some(self.probability(self.numbers.get(test)?))
    }

    pub fn forecast(&self, store: &Store, all: bool, limit: u32) -> Result<Forecast> {
        let numbers = (0..self.numbers.tests.len()).filter(|number| all || self.latest.contains(number));
        let mut ranked = Vec::from_iter(numbers.map(|number| (self.probability(number), number)));
        let in_latest = ranked.iter().filter(|(_, number)| self.latest.contains(number));
        let expected_failures = in_latest.map(|(probability, _)| probability).sum();
        ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let listed = |&(probability, number): &(f64, usize)| {
            let (test_id, reason) = (self.numbers.tests[number], self.learner.records()[number].reason());
            let test = tests::existing(store, test_id)?.full_name;
            Ok(TestRisk { test_id, test, probability, reason, in_latest_run: self.latest.contains(&number) })
        };
        let tests = ranked.iter().take(limit as usize).map(listed).collect::<Result<_>>()?;
        Ok(Forecast { runs: self.runs, expected_failures, tests, total: ranked.len() as u32 })
    }

    fn probability(&self, number: usize) -> f64 {
        self.model.probability(&self.learner.records()[number])
    }
}
