//! How far a quarantine or an acceptance reaches.

use faultline_analysis::identity;
use faultline_model::{Outcome, Run, RunId, Signature, TestId, TestResult, Timestamp, Waiver};
use faultline_report::wording::date;
use faultline_store::{FailureRow, Store, StoredDecision};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use ts_rs::TS;

use super::GatePolicy;
use crate::decisions::Ledger;
use crate::history::{History, RECENT_RUNS};
use crate::triage::RunTriage;
use crate::{App, Result, project_file, runs};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", content = "why", rename_all = "snake_case")]
pub enum Cover {
    Holds(String),
    /// With the reason, where the test has a waiver that does not reach this failure.
    Lacking(Option<String>),
}

impl App {
    /// Whether a quarantine or an acceptance lets this one failure through.
    pub fn cover(&self, run: RunId, test: TestId) -> Result<Cover> {
        self.read(|store| {
            let project = runs::existing(store, run)?.project;
            let names_it = |decision: &StoredDecision| decision.anchors.failures.iter().any(|seen| seen.test == test);
            let may_have = Ledger::load(store, project)?.waivers().any(|(decision, _)| names_it(decision))
                || !project_file::of(store, project)?.quarantine.is_empty();
            let Some(failure) = store.failure(run, test)?.filter(|_| may_have) else { return Ok(Cover::Lacking(None)) };
            let (triage, policy) = (RunTriage::load(store, run)?, super::policy_of(store, project)?);
            Covers::load(store, &triage, &super::earlier_runs(store, &triage.run)?, &policy)?.of(&failure)
        })
    }
}

/// Where a waiver comes from, which says what failures it was given for.
enum Origin<'a> {
    Decision(&'a StoredDecision),
    ProjectFile(Vec<Signature>),
}

pub struct Covers<'a> {
    store: &'a Store,
    run: &'a Run,
    policy: &'a GatePolicy,
    now: Timestamp,
    /// Of the tests that fail in the run, newest first.
    waivers: FxHashMap<TestId, Vec<(Waiver, Origin<'a>)>>,
    renames: FxHashMap<TestId, TestId>,
    history: History,
}

fn waivers_of<'a>(store: &Store, triage: &'a RunTriage) -> Result<FxHashMap<TestId, Vec<(Waiver, Origin<'a>)>>> {
    let mut waivers: FxHashMap<_, Vec<_>> = triage.failures.iter().map(|(row, _)| (row.test, Vec::new())).collect();
    for (decision, waiver) in triage.ledger.waivers().rev() {
        if let Some(of_test) = decision.anchors.failures.first().and_then(|anchor| waivers.get_mut(&anchor.test)) {
            of_test.push((waiver.clone(), Origin::Decision(decision)));
        }
    }
    let mut named: FxHashMap<_, Vec<_>> = FxHashMap::default();
    triage.failures.iter().for_each(|(row, text)| named.entry(identity(&text.full_name)).or_default().push(row.test));
    for listed in &project_file::of(store, triage.run.project)?.quarantine {
        let waiver = listed.waiver();
        for test in named.get(identity(&waiver.test).as_ref()).into_iter().flatten() {
            waivers.entry(*test).or_default().push((waiver.clone(), Origin::ProjectFile(listed.signatures.clone())));
        }
    }
    waivers.retain(|_, of_test| !of_test.is_empty());
    Ok(waivers)
}

impl<'a> Covers<'a> {
    pub fn load(store: &'a Store, triage: &'a RunTriage, earlier: &[Run], policy: &'a GatePolicy) -> Result<Self> {
        let (run, now, waivers) = (&triage.run, Timestamp::now(), waivers_of(store, triage)?);
        let current = || waivers.values().flatten().map(|(waiver, _)| waiver).filter(|waiver| waiver.until > now);
        let branches = FxHashSet::from_iter(current().map(|waiver| waiver.branch.as_deref()).chain([run.lane().0]));
        let mut span: Vec<Run> =
            earlier.iter().filter(|run| branches.contains(&run.lane().0) || policy.is_on_trunk(run)).cloned().collect();
        let since = current().map(|waiver| waiver.seen_at).min();
        span.truncate(
            since.map_or(0, |since| span.partition_point(|run| run.started_at > since) + RECENT_RUNS as usize),
        );
        let renames = store.renames(run.project)?;
        let tests = waivers.keys().map(|test| *renames.get(test).unwrap_or(test)).collect();
        let history = History::load_for(store, span, &tests)?;
        Ok(Self { store, run, policy, now, waivers, renames, history })
    }

    pub fn of(&self, failure: &FailureRow) -> Result<Cover> {
        let mut latest_lapse = None;
        for (waiver, origin) in self.waivers.get(&failure.test).into_iter().flatten() {
            let what = match origin {
                Origin::Decision(decision) => format!("{} by {}", waiver.kind.label(), decision.author),
                Origin::ProjectFile(_) => "Quarantined in the project file".into(),
            };
            match self.lapse(waiver, origin, failure)? {
                None => return Ok(Cover::Holds(format!("{what} until {}: {}", date(waiver.until), waiver.reason))),
                Some(lapse) => _ = latest_lapse.get_or_insert(format!("{what}, but {lapse}")),
            }
        }
        Ok(Cover::Lacking(latest_lapse))
    }

    fn lapse(&self, waiver: &Waiver, origin: &Origin<'_>, failure: &FailureRow) -> Result<Option<String>> {
        if waiver.until <= self.now {
            return Ok(Some(format!("that expired on {}", date(waiver.until))));
        }
        let seen = match origin {
            Origin::Decision(decision) => decision.anchors.failures.iter().any(|seen| seen.shape == failure.shape),
            Origin::ProjectFile(signatures) => signatures.contains(&failure.signature),
        };
        if !seen {
            return Ok(Some("for a different failure".into()));
        }
        // A shape speaks for the first error alone, and soft assertions put others behind it.
        if let Origin::Decision(decision) = origin
            && Some(errors_of(self.store, failure)?)
                > self.store.decision_failures(decision.seq)?.iter().map(errors).max()
        {
            return Ok(Some("it now has further errors".into()));
        }
        Ok(self.mended_in(waiver, failure.test).map(|run| format!("it was mended as of run {run} and is back again")))
    }

    /// A pass shows a mend only on a branch that had the failure, and only where this run can have got that mend.
    fn mended_in(&self, waiver: &Waiver, test: TestId) -> Option<RunId> {
        let test = *self.renames.get(&test).unwrap_or(&test);
        let needed = if waiver.intermittent { RECENT_RUNS } else { 1 };
        let own_branch = waiver.branch.as_deref();
        let mut passes: FxHashMap<Option<&str>, u32> = FxHashMap::default();
        for outcomes in self.history.runs() {
            let (run, branch) = (&outcomes.run, outcomes.run.lane().0);
            if branch != own_branch && branch != self.run.lane().0 && !self.policy.is_on_trunk(run) {
                continue;
            }
            let had_failure = own_branch.is_none() || branch == own_branch || passes.contains_key(&branch);
            match outcomes.row(test).map(|row| row.outcome) {
                Some(Outcome::Failed | Outcome::PassedOnRetry) => _ = passes.insert(branch, 0),
                Some(Outcome::Passed) if had_failure && run.started_at > waiver.seen_at => {
                    let in_a_row = passes.entry(branch).or_default();
                    *in_a_row += 1;
                    if *in_a_row >= needed {
                        return Some(run.id);
                    }
                }
                _ => {}
            }
        }
        None
    }
}

fn errors(result: &TestResult) -> usize {
    result.failed_attempt().map_or(0, |(_, attempt)| attempt.failures.len())
}

pub fn errors_of(store: &Store, failure: &FailureRow) -> Result<usize> {
    Ok(store.detailed_result(failure.run, failure.position)?.as_ref().map_or(0, errors))
}
