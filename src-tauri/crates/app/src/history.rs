//! Tests' outcomes over a span of runs.

use std::sync::Arc;

use faultline_model::{PastFailure, PastResult, ProjectId, Run, RunId, TestId};
use faultline_store::{FailureRow, SheetRow, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;

/// How many of a project's latest runs the flaky score and the history strips look at.
pub const RECENT_RUNS: u32 = 30;
/// How far back to look for a run of the same tests.
const COMPARABLE_WITHIN_RUNS: u32 = 100;

/// One run's outcomes, by test. A renamed test goes by its current id.
pub struct RunOutcomes {
    pub run: Run,
    /// Both are sorted by test.
    pub rows: Vec<SheetRow>,
    pub failures: Vec<FailureRow>,
}

impl RunOutcomes {
    fn load(
        store: &Store,
        run: Run,
        renames: &FxHashMap<TestId, TestId>,
        only: Option<&FxHashSet<TestId>>,
    ) -> Result<Self> {
        let current = |test: TestId| if renames.is_empty() { test } else { *renames.get(&test).unwrap_or(&test) };
        let mut rows = store.sheet(run.id)?;
        let mut failures = match only {
            None => store.failures(run.id)?,
            Some(only) => {
                rows.retain(|row| only.contains(&current(row.test)));
                rows.shrink_to_fit();
                let failed = rows.iter().filter(|row| row.outcome.has_failure());
                failed.filter_map(|row| store.failure(run.id, row.test).transpose()).collect::<Result<_, _>>()?
            }
        };
        rows.iter_mut().for_each(|row| row.test = current(row.test));
        failures.iter_mut().for_each(|row| row.test = current(row.test));
        rows.sort_by_key(|row| row.test);
        failures.sort_by_key(|row| row.test);
        Ok(Self { run, rows, failures })
    }

    pub fn row(&self, test: TestId) -> Option<&SheetRow> {
        self.rows.binary_search_by_key(&test, |row| row.test).ok().map(|at| &self.rows[at])
    }

    pub fn failure(&self, test: TestId) -> Option<&FailureRow> {
        self.failures.binary_search_by_key(&test, |row| row.test).ok().map(|at| &self.failures[at])
    }
}

#[derive(Default)]
pub struct History {
    /// Oldest first, each with its lane.
    runs: Vec<(Arc<RunOutcomes>, u32)>,
}

impl History {
    /// Of every test in `runs`, which are of one project and in any order.
    pub fn load(store: &Store, runs: Vec<Run>) -> Result<Self> {
        Self::default().load_next(store, runs, None)
    }

    /// Of a few tests only, which is quicker and smaller.
    pub fn load_for(store: &Store, runs: Vec<Run>, tests: &FxHashSet<TestId>) -> Result<Self> {
        Self::default().load_next(store, runs, Some(tests))
    }

    pub fn recent(store: &Store, project: ProjectId) -> Result<Self> {
        Self::load(store, store.latest_runs(project, RECENT_RUNS)?)
    }

    /// Moves the span to `runs`, reading only those that it does not hold yet.
    pub fn slide(&mut self, store: &Store, runs: Vec<Run>) -> Result<()> {
        *self = self.load_next(store, runs, None)?;
        Ok(())
    }

    fn load_next(&self, store: &Store, mut runs: Vec<Run>, only: Option<&FxHashSet<TestId>>) -> Result<Self> {
        let Some(first) = runs.first() else { return Ok(Self::default()) };
        let renames = store.renames(first.project)?;
        runs.sort_by_key(Run::order);
        let mut lanes = FxHashMap::default();
        let outcomes = |run: &Run| match self.runs.iter().find(|(held, _)| held.run == *run) {
            Some((held, _)) => Ok(Arc::clone(held)),
            None => RunOutcomes::load(store, run.clone(), &renames, only).map(Arc::new),
        };
        let mut loaded = Vec::with_capacity(runs.len());
        for run in &runs {
            let next_lane = lanes.len() as u32;
            loaded.push((outcomes(run)?, *lanes.entry(run.lane()).or_insert(next_lane)));
        }
        Ok(Self { runs: loaded })
    }

    /// Oldest first.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &RunOutcomes> {
        self.runs.iter().map(|(outcomes, _)| outcomes.as_ref())
    }

    /// The number that [`Self::of`] gives the runs on the same branch and environment as `run`.
    pub fn lane_of(&self, run: &Run) -> Option<u32> {
        self.runs.iter().find(|(outcomes, _)| outcomes.run.lane() == run.lane()).map(|(_, lane)| *lane)
    }

    /// Oldest first, without the runs that did not have the test.
    pub fn of(&self, test: TestId) -> Vec<PastResult> {
        let past_failure = |failure: &FailureRow| PastFailure {
            signature: failure.signature,
            group: failure.standing.group,
            defect_type: failure.standing.defect_type,
            group_size: failure.group_size,
            looks_flaky: failure.looks_flaky,
            separate_launches: failure.separate_launches,
            retry_ms: failure.retry_ms,
        };
        let past = |(outcomes, lane): &(Arc<RunOutcomes>, u32)| {
            let row = outcomes.row(test)?;
            let failure = row.outcome.has_failure().then(|| outcomes.failure(test)).flatten().map(past_failure);
            Some(PastResult {
                run: outcomes.run.id,
                lane: *lane,
                outcome: row.outcome,
                duration_ms: row.duration_ms,
                failure,
            })
        };
        self.runs.iter().filter_map(past).collect()
    }
}

/// The latest earlier run on the same branch and environment that has mostly the same tests.
pub fn previous_comparable(store: &Store, run: &Run) -> Result<Option<Run>> {
    let earlier = store.runs_before(run, COMPARABLE_WITHIN_RUNS)?;
    first_comparable(store, run, earlier.into_iter().filter(|earlier| earlier.lane() == run.lane()))
}

/// The first of `others` that has mostly the same tests as `run`.
pub fn first_comparable(store: &Store, run: &Run, others: impl Iterator<Item = Run>) -> Result<Option<Run>> {
    let renames = store.renames(run.project)?;
    let tests_of = |run: RunId| -> Result<Vec<TestId>> {
        let rows = store.sheet(run)?.into_iter().filter(|row| !row.outside_tests);
        Ok(rows.map(|row| *renames.get(&row.test).unwrap_or(&row.test)).collect())
    };
    let tests = FxHashSet::from_iter(tests_of(run.id)?);
    for other in others.take(COMPARABLE_WITHIN_RUNS as usize) {
        let theirs = tests_of(other.id)?;
        // Of the smaller run, so that one which lost or gained whole suites is still compared.
        if theirs.iter().filter(|test| tests.contains(test)).count() * 2 > theirs.len().min(tests.len()) {
            return Ok(Some(other));
        }
    }
    Ok(None)
}
