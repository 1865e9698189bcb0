//! Each test's probability of failing in the next run.
//!
//! A logistic regression on a test's own past, fitted to the project's history each time it is asked. Every stored
//! result is one example: what the test's past looked like, and whether it then failed. With few examples the weights
//! stay near [`PRIOR`].

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

/// What a result still counts for after each later result of its test.
const RESULT_DECAY: f64 = 0.95;
/// What a run's examples still count for after each later run.
const RUN_DECAY: f64 = 0.995;
/// The results of one run share its outages and its build, so that even a huge run is worth only so many examples.
const MOST_EXAMPLES_A_RUN: f64 = 100.0;
/// The failures and passes that a test is taken to have before its first result.
const ASSUMED: (f64, f64) = (0.25, 1.0);
/// Failure odds are rounded to quarters on the log scale, so that millions of examples fall into a few hundred cases.
const STEPS: f64 = 4.0;

const INPUTS: usize = 8;
/// A test fails at its own rate, and more so straight after a failure, unless that was an outage.
const PRIOR: [f64; INPUTS] = [-0.5, 1.0, 1.0, 0.3, -1.0, 0.5, 0.0, 0.0];
const PRIOR_PRECISION: f64 = 4.0;
const MOST_ITERATIONS: usize = 30;

/// A result that was not skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seen {
    #[default]
    Passed,
    PassedOnRetry,
    Failed,
    /// For a reason outside the test and the product.
    FailedInOutage,
}

impl Seen {
    fn failed(self) -> bool {
        self >= Self::Failed
    }
}

/// What is remembered of one test.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    results: u32,
    failures: u32,
    /// The latest results in a row that ended alike.
    streak: u32,
    last: Seen,
    failed_before_last: bool,
    recent_results: f64,
    recent_failures: f64,
}

/// All that the regression sees of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Case {
    log_odds: i8,
    last: Seen,
    failed_before_last: bool,
    never_failed: bool,
    results: u8,
}

impl Case {
    fn inputs(self) -> [f64; INPUTS] {
        [
            1.0,
            f64::from(self.log_odds) / STEPS,
            self.last.failed().into(),
            self.failed_before_last.into(),
            (self.last == Seen::FailedInOutage).into(),
            (self.last == Seen::PassedOnRetry).into(),
            self.never_failed.into(),
            1.0 / f64::from(self.results),
        ]
    }
}

impl Record {
    pub fn is_empty(&self) -> bool {
        self.results == 0
    }

    /// In plain words.
    pub fn reason(&self) -> String {
        let Self { results, failures, streak, .. } = *self;
        let overall = format!("{failures} of its {results} runs");
        match self.last {
            Seen::FailedInOutage if streak == 1 => format!("Failed in its last run, in an outage, and in {overall}."),
            Seen::PassedOnRetry if failures == 0 => "Needed a retry in its last run.".into(),
            Seen::PassedOnRetry => format!("Needed a retry in its last run, and failed in {overall}."),
            last if results == 1 => format!("{} in its only run.", if last.failed() { "Failed" } else { "Passed" }),
            _ if failures == 0 => format!("Passed in all its {results} runs."),
            _ if failures == results => format!("Failed in all its {results} runs."),
            Seen::Passed if streak == 1 => format!("Passed in its last run, but failed in {overall}."),
            Seen::Passed => format!("Passed in its last {streak} runs, but failed in {overall}."),
            _ if failures == 1 => format!("Failed in its last run, for the first time in {results} runs."),
            _ if streak == 1 => format!("Failed in its last run, and in {overall}."),
            _ if streak == failures => format!("Failed in its last {streak} runs, and never before."),
            _ => format!("Failed in its last {streak} runs, and in {overall}."),
        }
    }

    fn case(&self) -> Case {
        let odds = (self.recent_failures + ASSUMED.0) / (self.recent_results - self.recent_failures + ASSUMED.1);
        Case {
            log_odds: (odds.ln() * STEPS).round() as i8,
            last: self.last,
            failed_before_last: self.failed_before_last,
            never_failed: self.failures == 0,
            results: self.results.clamp(1, 3) as u8,
        }
    }

    fn add(&mut self, seen: Seen) {
        let failed = seen.failed();
        self.streak = if failed == self.last.failed() { self.streak + 1 } else { 1 };
        self.results += 1;
        self.failures += u32::from(failed);
        self.failed_before_last = std::mem::replace(&mut self.last, seen).failed();
        self.recent_results = self.recent_results * RESULT_DECAY + 1.0;
        self.recent_failures = self.recent_failures * RESULT_DECAY + f64::from(failed);
    }
}

/// Learns from runs, oldest first. Tests are known by small numbers that the caller gives them.
#[derive(Default)]
pub struct Learner {
    records: Vec<Record>,
    /// For each case, the weight of the examples that then failed, and of all.
    examples: FxHashMap<Case, (f64, f64)>,
}

impl Learner {
    pub fn add_run(&mut self, results: &[(usize, Seen)]) {
        for (failed, all) in self.examples.values_mut() {
            (*failed, *all) = (*failed * RUN_DECAY, *all * RUN_DECAY);
        }
        let weight = 1.0 / (1.0 + results.len() as f64 / MOST_EXAMPLES_A_RUN);
        for &(test, seen) in results {
            if test >= self.records.len() {
                self.records.resize(test + 1, Record::default());
            }
            let record = &mut self.records[test];
            if !record.is_empty() {
                let (failed, all) = self.examples.entry(record.case()).or_default();
                *failed += weight * f64::from(seen.failed());
                *all += weight;
            }
            record.add(seen);
        }
    }

    /// By test number.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Newton's method on the log-likelihood, with a normal prior on the weights.
    pub fn fit(&self) -> Model {
        // Summed in a fixed order, so that the result is the same on every machine.
        let examples = BTreeMap::from_iter(&self.examples);
        let mut model = Model(PRIOR);
        for _ in 0..MOST_ITERATIONS {
            let mut slope: [f64; INPUTS] = std::array::from_fn(|at| PRIOR_PRECISION * (PRIOR[at] - model.0[at]));
            let mut curvature = [[0.0; INPUTS]; INPUTS];
            (0..INPUTS).for_each(|at| curvature[at][at] = PRIOR_PRECISION);
            for (case, (failed, all)) in &examples {
                let (inputs, chance) = (case.inputs(), model.of_case(**case));
                for (row, input) in inputs.iter().enumerate() {
                    slope[row] += (failed - all * chance) * input;
                    let spread = all * chance * (1.0 - chance) * input;
                    curvature[row].iter_mut().zip(inputs).for_each(|(cell, other)| *cell += spread * other);
                }
            }
            let step = solve(curvature, slope);
            let longest = step.iter().fold(0_f64, |longest, part| longest.max(part.abs()));
            model.0.iter_mut().zip(step).for_each(|(weight, part)| *weight += part / longest.max(1.0));
            if longest < 1e-6 {
                break;
            }
        }
        model
    }
}

pub struct Model([f64; INPUTS]);

impl Model {
    pub fn probability(&self, record: &Record) -> f64 {
        self.of_case(record.case())
    }

    fn of_case(&self, case: Case) -> f64 {
        let score: f64 = self.0.iter().zip(case.inputs()).map(|(weight, input)| weight * input).sum();
        1.0 / (1.0 + (-score).exp())
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [[f64; INPUTS]; INPUTS], mut right: [f64; INPUTS]) -> [f64; INPUTS] {
    for pivot in 0..INPUTS {
        let pivot_row = matrix[pivot];
        for row in (0..INPUTS).filter(|row| *row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            right[row] -= factor * right[pivot];
        }
    }
    std::array::from_fn(|row| right[row] / matrix[row][row])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 200 tests over 80 runs. Each fails with the first chance after a pass, and with the second after a failure.
    fn learn(chances: (f64, f64)) -> Learner {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut learner, mut run) = (Learner::default(), Vec::from_iter((0..200).map(|test| (test, Seen::Passed))));
        for _ in 0..80 {
            for (_, seen) in &mut run {
                let fails = random.f64() < if seen.failed() { chances.1 } else { chances.0 };
                *seen = if fails { Seen::Failed } else { Seen::Passed };
            }
            learner.add_run(&run);
        }
        learner
    }

    #[test]
    fn learns_whether_failures_stay_or_come_and_go() {
        for chances in [(0.02, 0.85), (0.2, 0.2), (0.1, 0.5)] {
            let learner = learn(chances);
            let model = learner.fit();
            for (failed, truth) in [(false, chances.0), (true, chances.1)] {
                let records = learner.records().iter().filter(|record| record.last.failed() == failed);
                let risks = Vec::from_iter(records.map(|record| model.probability(record)));
                let mean = risks.iter().sum::<f64>() / risks.len() as f64;
                assert!((mean - truth).abs() < 0.06, "{chances:?}: {mean} for {truth}");
            }
        }
    }

    #[test]
    fn one_run_already_ranks_tests() {
        let mut learner = Learner::default();
        learner.add_run(&[(0, Seen::Passed), (1, Seen::PassedOnRetry), (2, Seen::FailedInOutage), (3, Seen::Failed)]);
        let model = learner.fit();
        assert!(learner.records().iter().map(|record| model.probability(record)).is_sorted_by(|one, next| one < next));
        assert_eq!(learner.records()[3].reason(), "Failed in its only run.");
    }
}
