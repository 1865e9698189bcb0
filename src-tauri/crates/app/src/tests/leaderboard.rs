//! The tests to repair or quarantine.

use faultline_analysis::identity;
use faultline_model::{Outcome, PastResult, ProjectId, TestId, Timestamp, Waiver, WaiverKind};
use faultline_report::summary::{Direction, FlakyBoard, FlakyEntry, Quarantine, TrendFilter};
use faultline_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use ts_rs::TS;

use super::flaky::{Scored, worst_first};
use crate::decisions::Ledger;
use crate::history::{History, RECENT_RUNS};
use crate::period::Period;
use crate::risk::Risks;
use crate::{App, Result, project_file};

const FEWEST_RUNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FlakyList {
    Flaky,
    /// Failing run after run.
    Broken,
    Quarantined,
    /// Failed at times, but neither flaky nor broken.
    Unsteady,
}

impl App {
    /// Over the latest runs that `filter` leaves. Lists at most `limit` tests.
    pub fn flaky_board(
        &self,
        project: ProjectId,
        filter: &TrendFilter,
        list: FlakyList,
        limit: u32,
    ) -> Result<FlakyBoard> {
        self.read(|store| {
            let period = Period::load(store, project, filter)?;
            Leaderboard::load(store, &period)?.board(store, &Risks::learn(store, &period)?, list, limit)
        })
    }
}

pub(crate) struct Leaderboard {
    history: History,
    /// Those that failed at all or are in quarantine, worst first.
    tests: Vec<Scored>,
    pub quarantines: FxHashMap<TestId, Quarantine>,
}

impl Leaderboard {
    pub fn load(store: &Store, period: &Period) -> Result<Self> {
        let runs = &period.runs()[period.runs().len().saturating_sub(RECENT_RUNS as usize)..];
        let (history, quarantines) = (History::load(store, runs.to_vec())?, quarantines(store, period)?);
        let failed =
            history.runs().flat_map(|run| &run.rows).filter(|row| row.outcome.has_failure() && !row.outside_tests);
        let tests = failed.map(|row| row.test).chain(quarantines.keys().copied()).filter(|test| period.has(*test));
        let tests = worst_first(&history, Vec::from_iter(FxHashSet::from_iter(tests)));
        Ok(Self { history, tests, quarantines })
    }

    pub fn board(&self, store: &Store, risks: &Risks, list: FlakyList, limit: u32) -> Result<FlakyBoard> {
        let entry = |Scored { test, flakiness, retry_ms }: &Scored| {
            let (row, past) = (super::existing(store, *test)?, self.history.of(*test));
            Ok(FlakyEntry {
                test_id: *test,
                test: row.full_name,
                owner: row.owner,
                flakiness: flakiness.clone(),
                history: past.iter().map(|past| past.outcome).collect(),
                retry_ms: *retry_ms,
                direction: direction([past]),
                risk: risks.of(*test),
                quarantine: self.quarantines.get(test).cloned(),
            })
        };
        let count = |list| self.on(list).count() as u32;
        Ok(FlakyBoard {
            runs: self.history.runs().count() as u32,
            flaky_count: count(FlakyList::Flaky),
            broken_count: count(FlakyList::Broken),
            quarantined_count: count(FlakyList::Quarantined),
            unsteady_count: count(FlakyList::Unsteady),
            retry_ms: self.tests.iter().map(|scored| scored.retry_ms).sum(),
            direction: direction(self.on(FlakyList::Flaky).map(|scored| self.history.of(scored.test))),
            tests: self.on(list).take(limit as usize).map(entry).collect::<Result<_>>()?,
            total: count(list),
        })
    }

    fn on(&self, list: FlakyList) -> impl Iterator<Item = &Scored> {
        self.tests.iter().filter(move |Scored { test, flakiness, .. }| match list {
            FlakyList::Flaky => flakiness.flaky,
            FlakyList::Broken => flakiness.broken_since.is_some(),
            FlakyList::Quarantined => self.quarantines.contains_key(test),
            FlakyList::Unsteady => !flakiness.flaky && flakiness.broken_since.is_none(),
        })
    }
}

/// Sets the later half of each history against the earlier. A difference within chance is steady.
fn direction(histories: impl IntoIterator<Item = Vec<PastResult>>) -> Direction {
    let (mut earlier, mut later, mut judged) = (0.0_f64, 0.0, false);
    for mut past in histories {
        past.retain(|past| past.outcome != Outcome::Skipped);
        if past.len() >= FEWEST_RUNS {
            let troubled = |half: &[PastResult]| half.iter().filter(|past| past.outcome.has_failure()).count() as f64;
            earlier += troubled(&past[..past.len() / 2]);
            later += troubled(&past[past.len().div_ceil(2)..]);
            judged = true;
        }
    }
    let chance = (earlier + later).sqrt() * 1.5;
    match later - earlier {
        _ if !judged => Direction::Unknown,
        change if change > chance => Direction::Worsening,
        change if change < -chance => Direction::Improving,
        _ => Direction::Steady,
    }
}

/// For each test the one that lasts longest, whether a person gave it here or the project file lists it.
fn quarantines(store: &Store, period: &Period) -> Result<FxHashMap<TestId, Quarantine>> {
    let (now, mut quarantines) = (Timestamp::now(), FxHashMap::<TestId, Quarantine>::default());
    let mut note = |test, waiver: &Waiver, id, author: &str| {
        let (test, until) = (period.current(test), waiver.until);
        if waiver.kind == WaiverKind::Quarantine && quarantines.get(&test).is_none_or(|held| held.until < until) {
            let (reason, author) = (waiver.reason.clone(), author.to_owned());
            quarantines.insert(test, Quarantine { id, reason, author, until, expired: until <= now });
        }
    };
    for (decision, waiver) in Ledger::load(store, period.project)?.waivers() {
        if let Some(anchor) = decision.anchors.failures.first() {
            note(anchor.test, waiver, Some(decision.id.clone()), &decision.author);
        }
    }
    // A mistake in the file is shown in Settings and stops the gate. It need not stop a report too.
    let file = project_file::of(store, period.project).unwrap_or_default();
    let listed = file.quarantine.iter().map(|listed| listed.waiver());
    let listed = FxHashMap::from_iter(listed.map(|waiver| (identity(&waiver.test).into_owned(), waiver)));
    for test in if listed.is_empty() { Vec::new() } else { store.tests(period.project)? } {
        if let Some(waiver) = listed.get(identity(&test.full_name).as_ref()) {
            note(test.id, waiver, None, project_file::FILE_NAME);
        }
    }
    Ok(quarantines)
}
