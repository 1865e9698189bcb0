//! Quarantine and acceptance: a person lets one test's known failure through the gate for a time.

use std::cmp::Reverse;

use faultline_model::{
    Action, Outcome, PastResult, ProjectId, Run, RunId, Signature, TestId, Timestamp, Waiver, WaiverKind,
};
use faultline_store::{Anchors, FailureRow, Store, StoredDecision};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::acts::{members, one_of_each_shape};
use super::recorder::Recorder;
use super::{Act, Ledger, Target};
use crate::history::{History, RECENT_RUNS};
use crate::period::DAY_MS;
use crate::{App, Error, Result, runs, tests};

const LONGEST_DAYS: u32 = 365;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct WaiverRequest {
    pub kind: WaiverKind,
    /// An acceptance covers the failures of this run. A quarantine covers those of the recent runs up to it too.
    pub run: RunId,
    /// A group stands for the tests that are its members in the run.
    pub targets: Vec<Target>,
    pub reason: String,
    /// From now.
    pub days: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WaiverEntry {
    /// For [`App::lift_waivers`].
    pub id: String,
    /// What made it, perhaps with others.
    pub act: String,
    pub waiver: Waiver,
    /// `None` for a test that this database has not seen.
    pub test_id: Option<TestId>,
    pub author: String,
    pub expired: bool,
}

impl App {
    pub fn waive(&self, request: &WaiverRequest) -> Result<Act> {
        let reason = request.reason.trim();
        if reason.is_empty() || request.targets.is_empty() {
            return Err(Error::BadInput("name the tests, and give a reason that a colleague will understand".into()));
        }
        if !(1..=LONGEST_DAYS).contains(&request.days) {
            return Err(Error::BadInput(format!("it must expire in 1 to {LONGEST_DAYS} days")));
        }
        let until = Timestamp(Timestamp::now().0 + i64::from(request.days) * DAY_MS);
        self.write(|store| {
            let run = runs::existing(store, request.run)?;
            let tests = named_tests(store, request)?;
            let quarantine = request.kind == WaiverKind::Quarantine;
            let mut span = store.runs_before(&run, if quarantine { RECENT_RUNS - 1 } else { 0 })?;
            span.push(run.clone());
            let history = History::load_for(store, span, &tests.iter().copied().collect())?;
            let mut recorder = Recorder::new(store, run.project)?;
            for test in tests {
                let (name, seen) = seen_failures(store, &history, test)?;
                let Some(&(latest, _)) = seen.first() else {
                    let span = if quarantine { "or the runs just before it" } else { "to accept" };
                    return Err(Error::BadInput(format!("{name} has no failure in run {} {span}", run.id)));
                };
                let waiver = Waiver {
                    kind: request.kind,
                    test: name,
                    reason: reason.to_owned(),
                    until,
                    seen_at: latest.started_at,
                    branch: latest.lane().0.map(str::to_owned),
                    intermittent: quarantine && comes_and_goes(&history.of(test)),
                };
                let seen = one_of_each_shape(&Vec::from_iter(seen.into_iter().map(|(_, failure)| failure)));
                recorder.record(Action::Waive { waiver }, &seen, &seen, Anchors::default())?;
            }
            recorder.finish(None)
        })
    }

    /// The quarantines and acceptances that nobody has taken back, the last to expire first.
    pub fn waivers(&self, project: ProjectId) -> Result<Vec<WaiverEntry>> {
        self.read(|store| {
            let now = Timestamp::now();
            let entry = |(decision, waiver): (&StoredDecision, &Waiver)| WaiverEntry {
                id: decision.id.clone(),
                act: decision.act.clone(),
                waiver: waiver.clone(),
                test_id: decision.anchors.failures.first().map(|anchor| anchor.test),
                author: decision.author.clone(),
                expired: waiver.until <= now,
            };
            let mut entries: Vec<_> = Ledger::load(store, project)?.waivers().map(entry).collect();
            entries.sort_by_key(|entry| Reverse(entry.waiver.until));
            Ok(entries)
        })
    }

    /// Ends them now. The other tests of the same acts keep theirs.
    pub fn lift_waivers(&self, project: ProjectId, ids: &[String]) -> Result<Act> {
        self.write(|store| {
            let mut recorder = Recorder::new(store, project)?;
            for id in ids {
                if !recorder.ledger.waivers().any(|(decision, _)| decision.id == *id) {
                    return Err(Error::no_such("quarantine or acceptance", id));
                }
                recorder.record(Action::Undo { act: id.clone() }, &[], &[], Anchors::default())?;
            }
            recorder.finish(None)
        })
    }
}

impl Ledger {
    /// Those not taken back, expired or not, oldest first.
    pub fn waivers(&self) -> impl DoubleEndedIterator<Item = (&StoredDecision, &Waiver)> {
        self.decisions.iter().filter_map(|decision| match &decision.action {
            Action::Waive { waiver } if self.in_force(decision) => Some((decision, waiver)),
            _ => None,
        })
    }
}

fn named_tests(store: &Store, request: &WaiverRequest) -> Result<Vec<TestId>> {
    let mut tests = Vec::new();
    for &target in &request.targets {
        match target {
            Target::Test(test) => tests.push(test),
            Target::Group(_) => tests.extend(members(store, request.run, target)?.iter().map(|member| member.test)),
        }
    }
    let mut named = FxHashSet::default();
    tests.retain(|test| named.insert(*test));
    Ok(tests)
}

/// A test's name, and its failures newest first.
fn seen_failures<'a>(
    store: &Store,
    history: &'a History,
    test: TestId,
) -> Result<(String, Vec<(&'a Run, FailureRow)>)> {
    let row = tests::existing(store, test)?;
    if row.outside_tests {
        return Err(Error::BadInput(format!(
            "{} failed outside any test. The gate never lets that through, because tests may not have run",
            row.full_name
        )));
    }
    let seen = history.runs().rev().filter_map(|outcomes| Some((&outcomes.run, *outcomes.failure(test)?)));
    Ok((row.full_name, seen.collect()))
}

/// Whether one failure has passed on retry, or has come back after a pass on the same branch and environment.
fn comes_and_goes(history: &[PastResult]) -> bool {
    let mut seen: FxHashSet<(u32, Signature)> = FxHashSet::default();
    let mut gone = FxHashSet::default();
    history.iter().any(|past| match (past.outcome, past.failure) {
        (Outcome::PassedOnRetry, _) => true,
        (Outcome::Failed, Some(failure)) => {
            seen.insert((past.lane, failure.signature));
            gone.contains(&(past.lane, failure.signature))
        }
        (Outcome::Passed, _) => {
            gone.extend(seen.extract_if(|(lane, _)| *lane == past.lane));
            false
        }
        _ => false,
    })
}
