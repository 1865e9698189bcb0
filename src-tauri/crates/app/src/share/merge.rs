//! Ties arriving decisions to this database's tests, shapes and groups.

use faultline_analysis::{Fingerprint, fingerprint};
use faultline_model::{Action, AnalysisSettings, Decision, Outcome, ProjectId, RunId, Scope, ShapeId, TestId};
use faultline_store::{Anchor, Anchors, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Merged;
use super::record::{Record, Seen};
use crate::decisions::{Ledger, lay_over_changes, lay_over_run};
use crate::history::RECENT_RUNS;
use crate::{Result, runs, settings};

/// `judged` are failures that came in the same bundle, each with the id of a decision that was made on it.
pub fn merge(
    store: &Store,
    project: ProjectId,
    mut records: Vec<Record>,
    judged: &[(RunId, TestId, String)],
) -> Result<Merged> {
    let before = Ledger::load(store, project)?;
    let mut numbers = FxHashMap::from_iter(before.decisions.iter().map(|decision| (decision.id.clone(), decision.seq)));
    records.sort_by_cached_key(Record::order);
    records.dedup_by(|one, other| one.id == other.id);
    let total = records.len() as u32;
    let (arrival, mut added) = (Arrival { store, project, settings: settings::analysis(store, project)? }, 0);
    for record in records {
        if !numbers.contains_key(&record.id) {
            numbers.insert(record.id.clone(), arrival.add(record)?);
            added += 1;
        }
    }
    if added > 0 {
        contest_local_verdicts(store, project, &before)?;
    }
    for (run, test, id) in judged {
        numbers.get(id).map(|seq| store.mark_judged(*run, *test, *seq)).transpose()?;
    }
    // A verdict is reused for similar failures too, and those can be in any group.
    let recent = store.latest_runs(project, if added > 0 { RECENT_RUNS } else { 0 })?;
    for run in FxHashSet::from_iter(judged.iter().map(|(run, ..)| *run).chain(recent.iter().map(|run| run.id))) {
        lay_over_run(store, &runs::existing(store, run)?)?;
    }
    lay_over_changes(store, project, &before)?;
    Ok(Merged { added, known: total - added })
}

/// A verdict given on a failure here outranks remembered ones. A colleague's on the same failure gets that standing
/// too, so that the later of the two wins in both databases.
fn contest_local_verdicts(store: &Store, project: ProjectId, before: &Ledger) -> Result<()> {
    let mut arrived: FxHashMap<(ShapeId, Option<TestId>), Vec<i64>> = FxHashMap::default();
    for decision in store.decisions(project)?.iter().filter(|decision| before.age(decision.seq).is_none()) {
        if let Action::Verdict { scope, .. } = decision.action
            && !decision.anchors.passed_on_retry
        {
            for anchor in &decision.anchors.failures {
                let test = (scope == Scope::Test).then_some(anchor.test);
                arrived.entry((anchor.shape, test)).or_default().push(decision.seq);
            }
        }
    }
    let is_verdict = |seq| before.decision(seq).is_some_and(|made| matches!(made.action, Action::Verdict { .. }));
    for run in store.runs(project)? {
        for (test, _) in store.judged(run.id)?.into_iter().filter(|(_, seq)| is_verdict(*seq)) {
            let Some(failure) = store.failure(run.id, test)?.filter(|failure| !failure.passed_on_retry) else {
                continue;
            };
            for seq in [Some(test), None].iter().filter_map(|test| arrived.get(&(failure.shape, *test))).flatten() {
                store.mark_judged(run.id, test, *seq)?;
            }
        }
    }
    Ok(())
}

struct Arrival<'a> {
    store: &'a Store,
    project: ProjectId,
    settings: AnalysisSettings,
}

impl Arrival<'_> {
    /// Returns its local number.
    fn add(&self, record: Record) -> Result<i64> {
        let Record { at, author, mut action, failures, causes, id, act, .. } = record;
        let anchor = |seen: &[Seen]| seen.iter().map(|seen| self.anchor(seen)).collect::<Result<Vec<_>>>();
        let mut anchors =
            Anchors { failures: anchor(&failures)?, causes: anchor(&causes)?, awaiting: true, ..Anchors::default() };
        let results = |seen: Vec<Seen>| Vec::from_iter(seen.into_iter().map(|seen| seen.result));
        match (&mut action, anchors.failures.first()) {
            (Action::Verdict { causes: raw, .. }, _) => {
                *raw = results(causes);
                anchors.passed_on_retry = failures.iter().all(|seen| seen.result.outcome() == Outcome::PassedOnRetry);
            }
            (Action::Split { .. }, Some(first)) => {
                let headline = self.store.group_headline(first.auto_group)?.unwrap_or_default();
                anchors.new_group = Some(self.store.add_group(self.project, &headline)?);
                let left = failures.iter().zip(&anchors.failures).filter(|(seen, _)| seen.shape_left);
                anchors.whole_shapes = left.map(|(_, anchor)| anchor.shape).collect();
            }
            _ => {}
        }
        let decision = Decision { id, act, at, author, action, failures: results(failures) };
        Ok(self.store.add_decision(self.project, &decision, &anchors)?)
    }

    /// A failure that has not happened here yet is recognised by its key when it does, and is grouped only then.
    fn anchor(&self, seen: &Seen) -> Result<Anchor> {
        let alone = fingerprint(&seen.result, &self.settings);
        // What is left of a failure that was told by its logs would resemble other failures.
        let (key, print) = if seen.whole { (alone.key(), &alone) } else { (seen.shape.0, &Fingerprint::default()) };
        let shape = self.store.await_shape(self.project, key, alone.headline(), print)?;
        let test = self.store.test_with_key(self.project, seen.test, &seen.result)?;
        Ok(Anchor { test, shape, auto_group: self.store.group_of_shape(shape)?.0 })
    }
}
