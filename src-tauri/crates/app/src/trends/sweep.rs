//! One pass over a period's runs, which counts each of them and follows each group's life.

use faultline_model::{Counts, DefectType, GroupId, Outcome, Run, TestId};
use faultline_report::summary::PerType;
use faultline_store::{FailureMark, SheetRow, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::history::RECENT_RUNS;
use crate::period::{Period, TestNumbers};

#[derive(Default)]
pub struct RunTally {
    pub counts: Counts,
    pub duration_ms: u64,
    pub by_type: PerType<u32>,
    pub flaky_results: u32,
    pub decided_automatically: u32,
    /// For each group that was fixed in this run, how long it had failed.
    pub fixes_ms: Vec<f64>,
    /// The largest group that began or came back in this run: its first failure, and how many it had.
    pub onset: Option<(FailureMark, u32)>,
}

/// Runs are places in [`Sweep::runs`].
pub struct Life {
    pub first: usize,
    pub last: usize,
    /// Its tests have not been seen to get past it on the branch and environment where it last failed.
    pub open: bool,
    /// Within the period.
    pub runs: u32,
    pub failures: u32,
    pub passed_on_retry: u32,
    pub tests: FxHashSet<TestId>,
}

pub struct Sweep<'a> {
    /// The period's, after a few earlier ones that show what was already failing.
    pub runs: &'a [Run],
    /// One for each of the period's runs.
    pub tallies: Vec<RunTally>,
    /// The groups seen within the period.
    pub lives: FxHashMap<GroupId, Life>,
    /// Within the period, those that stayed failed.
    pub failures_by_test: FxHashMap<TestId, PerType<u32>>,
}

/// A stretch of runs on one branch and environment in which a group failed.
struct Spell {
    since: usize,
    /// It failed tests for good, and not by chance, so that its end is a fix.
    needs_fix: bool,
    tests: Vec<TestId>,
}

impl<'a> Sweep<'a> {
    pub fn over(store: &Store, period: &'a Period) -> Result<Self> {
        let runs = period.with_lead_in(RECENT_RUNS as usize);
        let lead_in = runs.len() - period.runs().len();
        let mut sweep =
            Self { runs, tallies: Vec::new(), lives: FxHashMap::default(), failures_by_test: FxHashMap::default() };
        let mut lanes: FxHashMap<_, FxHashMap<GroupId, Spell>> = FxHashMap::default();
        let mut outcomes = Outcomes::default();
        for (at, (run, marks)) in runs.iter().zip(period.marks(store, runs)?).enumerate() {
            let mut tally = outcomes.read(&period.sheet(store, run.id)?);
            if period.has_all_tests() {
                tally.duration_ms = run.duration_ms;
            } else {
                tally.duration_ms += marks.iter().map(|mark| u64::from(mark.retry_ms)).sum::<u64>();
            }
            let has_past = lanes.contains_key(&run.lane());
            let spells = lanes.entry(run.lane()).or_default();
            for members in marks.chunk_by(|one, other| one.group == other.group) {
                let began = sweep.follow(members, at, spells, &mut outcomes);
                if at >= lead_in {
                    sweep.count(members, began && has_past, &mut tally);
                }
            }
            sweep.end_spells(at, spells, &outcomes, &mut tally);
            sweep.tallies.extend((at >= lead_in).then_some(tally));
        }
        sweep.lives.retain(|_, life| life.runs > 0);
        // Such as on a branch that was merged, or in tests that were deleted.
        let is_stale = |life: &&mut Life| life.last + (RECENT_RUNS as usize) < runs.len();
        sweep.lives.values_mut().filter(is_stale).for_each(|life| life.open = false);
        Ok(sweep)
    }

    /// Returns whether the group's spell begins here.
    fn follow(
        &mut self,
        members: &[FailureMark],
        at: usize,
        spells: &mut FxHashMap<GroupId, Spell>,
        outcomes: &mut Outcomes,
    ) -> bool {
        let group = members[0].group;
        let unseen = || Life {
            first: at,
            last: at,
            open: true,
            runs: 0,
            failures: 0,
            passed_on_retry: 0,
            tests: FxHashSet::default(),
        };
        let life = self.lives.entry(group).or_insert_with(unseen);
        (life.last, life.open) = (at, true);
        let spell = spells.entry(group).or_insert(Spell { since: at, needs_fix: false, tests: Vec::new() });
        spell.needs_fix |= members.iter().any(|mark| !mark.passed_on_retry && !is_flaky(mark) && !follows_up(mark));
        spell.tests.clear();
        spell.tests.extend(members.iter().map(|mark| mark.test));
        members.iter().for_each(|mark| outcomes.watch(mark.test));
        spell.since == at
    }

    fn count(&mut self, members: &[FailureMark], began: bool, tally: &mut RunTally) {
        let failed = || members.iter().filter(|mark| !mark.passed_on_retry);
        let failures = failed().count() as u32;
        if let Some(life) = self.lives.get_mut(&members[0].group) {
            life.runs += 1;
            life.failures += failures;
            life.passed_on_retry += members.len() as u32 - failures;
            life.tests.extend(members.iter().map(|mark| mark.test));
        }
        tally.flaky_results += members.iter().filter(|mark| is_flaky(mark)).count() as u32;
        for mark in failed() {
            *tally.by_type.get_mut(mark.defect_type) += 1;
            *self.failures_by_test.entry(mark.test).or_default().get_mut(mark.defect_type) += 1;
            tally.decided_automatically +=
                u32::from(mark.auto_analysed && mark.defect_type != DefectType::ToInvestigate);
        }
        let is_largest = tally.onset.is_none_or(|(_, largest)| failures > largest);
        if let Some(first) = failed().next().filter(|first| began && is_largest && !follows_up(first)) {
            tally.onset = Some((*first, failures));
        }
    }

    /// A spell ends when one of its tests runs without it. That is a fix only if the test passes.
    fn end_spells(
        &mut self,
        at: usize,
        spells: &mut FxHashMap<GroupId, Spell>,
        outcomes: &Outcomes,
        tally: &mut RunTally,
    ) {
        let runs = self.runs;
        spells.retain(|group, spell| {
            let Some(life) = self.lives.get_mut(group).filter(|life| life.last != at) else { return true };
            let mut ran = spell.tests.iter().filter_map(|test| outcomes.of(*test)).peekable();
            if ran.peek().is_none() {
                return true;
            }
            if spell.needs_fix && ran.any(|outcome| outcome != Outcome::Failed) {
                tally.fixes_ms.push((runs[at].started_at.0 - runs[spell.since].started_at.0) as f64);
            }
            life.open &= runs[life.last].lane() != runs[at].lane();
            false
        });
    }
}

fn is_flaky(mark: &FailureMark) -> bool {
    if mark.passed_on_retry {
        !mark.separate_launches
    } else {
        mark.looks_flaky && mark.defect_type == DefectType::AutomationIssue
    }
}

fn follows_up(mark: &FailureMark) -> bool {
    mark.defect_type == DefectType::FollowUpError
}

/// How the tests that have ever failed ended in the run last read.
#[derive(Default)]
struct Outcomes {
    watched: TestNumbers,
    latest: Vec<Option<Outcome>>,
    /// By number: a set-up or suite, which a report lists only when it fails.
    outside_tests: Vec<bool>,
}

impl Outcomes {
    fn watch(&mut self, test: TestId) {
        self.watched.slot(test, &mut self.latest);
    }

    fn of(&self, test: TestId) -> Option<Outcome> {
        let number = self.watched.get(test)?;
        self.latest[number].or_else(|| self.outside_tests.get(number)?.then_some(Outcome::Passed))
    }

    fn read(&mut self, sheet: &[SheetRow]) -> RunTally {
        let mut tally = RunTally::default();
        self.latest.fill(None);
        for row in sheet {
            tally.duration_ms += u64::from(row.duration_ms);
            if row.outside_tests {
                self.watch(row.test);
                *self.watched.slot(row.test, &mut self.outside_tests) = true;
            } else {
                tally.counts.add(row.outcome);
            }
            if let Some(number) = self.watched.get(row.test) {
                self.latest[number] = (row.outcome != Outcome::Skipped).then_some(row.outcome);
            }
        }
        tally
    }
}
