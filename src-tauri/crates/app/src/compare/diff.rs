//! Sets each test's results on two sides against each other.

use std::collections::BTreeMap;

use faultline_model::{Counts, GroupState, Outcome, ProjectId, Run, TestId};
use faultline_report::summary::ChangeCounts;
use faultline_store::Store;
use rustc_hash::FxHashSet;

use super::{ComparedFailure, ComparedPart, ComparedTest, TestChange, TestTally};
use crate::period::{Period, TestNumbers};
use crate::triage::GroupStates;
use crate::{Result, tests};

/// Single results vary a lot, so it takes a large difference to call a test slower.
const SLOWER_FACTOR: f64 = 2.0;
const SLOWER_BY_MS: f64 = 500.0;

/// Every test of either side.
pub(crate) struct Diff {
    numbers: TestNumbers,
    tallies: Vec<[TestTally; 2]>,
    /// Where the later side is one run: the tests whose group is back again.
    back_again: FxHashSet<TestId>,
}

pub(super) struct TestDiff {
    pub id: TestId,
    earlier: TestTally,
    pub later: TestTally,
    back_again: bool,
}

impl Diff {
    pub fn between(store: &Store, later: &Period, earlier: &[Run]) -> Result<Self> {
        let (mut numbers, mut tallies) = (TestNumbers::default(), Vec::<[TestTally; 2]>::new());
        for (side, runs) in [earlier, later.runs()].into_iter().enumerate() {
            for run in runs {
                for row in later.sheet(store, run.id)?.iter().filter(|row| !row.outside_tests) {
                    let tally = &mut numbers.slot(row.test, &mut tallies)[side];
                    tally.counts.add(row.outcome);
                    if matches!(row.outcome, Outcome::Passed | Outcome::PassedOnRetry) {
                        tally.duration_ms += f64::from(row.duration_ms);
                    }
                }
            }
        }
        tallies.iter_mut().flatten().for_each(|tally| tally.duration_ms /= f64::from(tally.counts.passed.max(1)));
        let mut back_again = FxHashSet::default();
        if let [run] = later.runs() {
            let states = GroupStates::load(store, run)?;
            for members in later.marks(store, later.runs())?[0].chunk_by(|one, other| one.group == other.group) {
                if states.of(members[0].group)? == GroupState::BackAgain {
                    back_again.extend(members.iter().map(|mark| mark.test));
                }
            }
        }
        Ok(Self { numbers, tallies, back_again })
    }

    pub fn changes(&self) -> ChangeCounts {
        let mut counts = ChangeCounts::default();
        self.tests().for_each(|test| test.count_in(&mut counts));
        counts
    }

    /// Of the earlier side, and of the later.
    pub fn counts(&self) -> [Counts; 2] {
        let mut counts = [Counts::default(); 2];
        self.tallies.iter().for_each(|sides| (0..2).for_each(|side| counts[side] += sides[side].counts));
        counts
    }

    fn test(&self, number: usize) -> TestDiff {
        let (id, [earlier, later]) = (self.numbers.tests[number], self.tallies[number]);
        TestDiff { id, earlier, later, back_again: later.counts.failed > 0 && self.back_again.contains(&id) }
    }

    pub(super) fn tests(&self) -> impl Iterator<Item = TestDiff> {
        (0..self.tallies.len()).map(|number| self.test(number))
    }

    pub(super) fn parts(&self, store: &Store, project: ProjectId) -> Result<[Vec<ComparedPart>; 2]> {
        let mut parts: [BTreeMap<String, ComparedPart>; 2] = Default::default();
        store.for_each_test_place(project, |test, suite, owner| {
            let Some(test) = self.numbers.get(test).map(|number| self.test(number)) else { return };
            for (parts, name) in parts.iter_mut().zip([suite, owner]) {
                let part = parts.entry(name.to_owned()).or_default();
                part.earlier += test.earlier.counts;
                part.later += test.later.counts;
                test.count_in(&mut part.changes);
            }
        })?;
        Ok(parts.map(|parts| {
            let any_named = parts.keys().any(|name| !name.is_empty());
            let changed = parts.into_iter().filter(|(_, part)| any_named && part.changes != ChangeCounts::default());
            let mut changed = Vec::from_iter(changed.map(|(name, part)| ComparedPart {
                name,
                earlier_pass_rate: part.earlier.pass_rate(),
                later_pass_rate: part.later.pass_rate(),
                ..part
            }));
            let rise =
                |part: &ComparedPart| part.later_pass_rate.unwrap_or(1.0) - part.earlier_pass_rate.unwrap_or(1.0);
            changed.sort_by(|one, other| rise(one).total_cmp(&rise(other)));
            changed
        }))
    }
}

impl TestDiff {
    pub(super) fn changes(&self) -> impl Iterator<Item = TestChange> + use<> {
        let (before, now) = (self.earlier.counts, self.later.counts);
        let (was_ms, is_ms) = (self.earlier.duration_ms, self.later.duration_ms);
        let began = now.failed > 0 && before.failed == 0;
        let holds = [
            (TestChange::NewlyFailing, began && !self.back_again),
            (TestChange::BackAgain, began && self.back_again),
            (TestChange::Fixed, before.failed > 0 && now.failed == 0 && now.passed > 0),
            (TestChange::StillFailing, before.failed > 0 && now.failed > 0),
            (
                TestChange::NewlySkipped,
                before.total() > before.skipped && now.skipped > 0 && now.skipped == now.total(),
            ),
            (TestChange::Added, before.total() == 0),
            (TestChange::Gone, now.total() == 0),
            (TestChange::Slower, before.passed > 0 && is_ms >= (was_ms * SLOWER_FACTOR).max(was_ms + SLOWER_BY_MS)),
        ];
        holds.into_iter().filter_map(|(change, holds)| holds.then_some(change))
    }

    fn count_in(&self, counts: &mut ChangeCounts) {
        for change in self.changes() {
            *match change {
                TestChange::NewlyFailing => &mut counts.newly_failing,
                TestChange::BackAgain => &mut counts.back_again,
                TestChange::Fixed => &mut counts.fixed,
                TestChange::StillFailing => &mut counts.still_failing,
                TestChange::NewlySkipped => &mut counts.newly_skipped,
                TestChange::Added => &mut counts.added,
                TestChange::Gone => &mut counts.gone,
                TestChange::Slower => &mut counts.slower,
            } += 1;
        }
    }

    pub(super) fn shown(&self, store: &Store, runs: [&Run; 2]) -> Result<ComparedTest> {
        let mut failures = runs.iter().filter_map(|run| store.failure_with_text(run.id, self.id).transpose());
        let failure = failures.find(|found| !matches!(found, Ok((row, _)) if row.passed_on_retry)).transpose()?;
        Ok(ComparedTest {
            test_id: self.id,
            test: tests::existing(store, self.id)?.full_name,
            changes: self.changes().collect(),
            earlier: self.earlier,
            later: self.later,
            failure: failure.map(|(row, text)| ComparedFailure {
                run: row.run,
                group: row.standing.group,
                headline: text.headline,
                defect_type: row.standing.defect_type,
            }),
        })
    }
}
