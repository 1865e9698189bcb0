//! Links a renamed test to its past.

use faultline_model::{ProjectId, Run, RunId, TestId};
use faultline_store::{Store, TestRow};
use rustc_hash::FxHashSet;
use serde::Serialize;
use ts_rs::TS;

use super::existing;
use crate::{App, Error, Result, history, runs};

/// Below this, two names have little in common but their suite.
const LEAST_LIKENESS: f64 = 0.5;
/// Past this many tests added or gone, a run is another suite rather than a round of renaming.
const MOST_CHANGED_TESTS: usize = 500;

#[derive(Clone, Debug, Serialize, TS)]
pub struct TestName {
    pub id: TestId,
    pub full_name: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RenameSuggestion {
    pub earlier: TestName,
    pub current: TestName,
}

impl App {
    /// For each test that appeared in `run`, the likeliest of those that went away.
    pub fn rename_suggestions(&self, run: RunId) -> Result<Vec<RenameSuggestion>> {
        self.read(|store| {
            let Changes { added, gone } = Changes::in_run(store, &runs::existing(store, run)?)?;
            let suggest = |current: &Named| {
                let earlier = current.most_alike(&gone).into_iter().next()?;
                Some(RenameSuggestion { earlier, current: current.name.clone() })
            };
            Ok(added.iter().filter_map(suggest).collect())
        })
    }

    /// The earlier test's results become part of the current one's history.
    pub fn link_tests(&self, project: ProjectId, earlier: TestId, current: TestId) -> Result<()> {
        self.write(|store| {
            let (earlier, current) = (existing(store, earlier)?, existing(store, current)?);
            let target = current.renamed_to.unwrap_or(current.id);
            if earlier.project != project || current.project != project || earlier.id == target {
                return Err(Error::BadInput("a rename links two different tests of one project".into()));
            }
            Ok(store.set_renamed(earlier.id, Some(target))?)
        })
    }

    pub fn unlink_test(&self, earlier: TestId) -> Result<()> {
        self.write(|store| match existing(store, earlier)?.renamed_to {
            Some(_) => Ok(store.set_renamed(earlier, None)?),
            None => Err(Error::BadInput(format!("test {earlier} is not linked to a later name"))),
        })
    }
}

pub fn earlier_names(store: &Store, test: &TestRow) -> Result<Vec<TestName>> {
    let mut earlier =
        Vec::from_iter(store.renames(test.project)?.into_iter().filter(|(_, current)| *current == test.id));
    earlier.sort_unstable();
    earlier.into_iter().map(|(id, _)| Ok(TestName { id, full_name: existing(store, id)?.full_name })).collect()
}

pub fn likely_earlier_names(store: &Store, test: &TestRow, first_run: &Run) -> Result<Vec<TestName>> {
    Ok(Named::of(test.clone()).most_alike(&Changes::in_run(store, first_run)?.gone))
}

#[derive(Default)]
struct Changes {
    added: Vec<Named>,
    gone: Vec<Named>,
}

impl Changes {
    fn in_run(store: &Store, run: &Run) -> Result<Self> {
        let previous = history::previous_comparable(store, run)?;
        // Renaming a class renames all its tests, so that no run is comparable.
        let Some(previous) = previous.or(store.runs_before(run, 1)?.pop()) else { return Ok(Self::default()) };
        let renames = store.renames(run.project)?;
        let tests_of = |run: RunId| -> Result<FxHashSet<TestId>> {
            let rows = store.sheet(run)?.into_iter().filter(|row| !row.outside_tests);
            Ok(rows.map(|row| *renames.get(&row.test).unwrap_or(&row.test)).collect())
        };
        let (before, now) = (tests_of(previous.id)?, tests_of(run.id)?);
        let only_in = |these: &FxHashSet<TestId>, those| -> Result<Vec<Named>> {
            let mut tests: Vec<_> = these.difference(those).copied().collect();
            tests.sort_unstable();
            if tests.len() > MOST_CHANGED_TESTS {
                tests.clear();
            }
            tests.into_iter().map(|test| existing(store, test).map(Named::of)).collect()
        };
        Ok(Self { added: only_in(&now, &before)?, gone: only_in(&before, &now)? })
    }
}

struct Named {
    name: TestName,
    suite: FxHashSet<[char; 3]>,
    own: FxHashSet<[char; 3]>,
}

impl Named {
    fn of(test: TestRow) -> Self {
        let trigrams = |text: &str| {
            let letters: Vec<char> =
                text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
            letters.array_windows().copied().collect()
        };
        let (suite, own) =
            (trigrams(&test.suite), trigrams(test.full_name.get(test.suite.len()..).unwrap_or_default()));
        Self { name: TestName { id: test.id, full_name: test.full_name }, suite, own }
    }

    fn most_alike(&self, others: &[Self]) -> Vec<TestName> {
        let dice = |one: &FxHashSet<_>, other: &FxHashSet<_>| match one.len() + other.len() {
            0 => 1.0,
            both => 2.0 * one.intersection(other).count() as f64 / both as f64,
        };
        let likeness = |other: &Self| 0.8 * dice(&self.own, &other.own) + 0.2 * dice(&self.suite, &other.suite);
        let mut alike: Vec<_> = others.iter().map(|other| (likeness(other), other)).collect();
        alike.retain(|(likeness, _)| *likeness >= LEAST_LIKENESS);
        alike.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        alike.into_iter().take(3).map(|(_, other)| other.name.clone()).collect()
    }
}
