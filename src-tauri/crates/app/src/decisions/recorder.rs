//! Writes an act down: a verdict, merge, split, waiver or undo.

use faultline_model::{Action, Decision, GroupId, ProjectId, TestResult, Timestamp};
use faultline_store::{Anchor, Anchors, FailureRow, Store};
use rustc_hash::FxHashSet;
use serde::Serialize;
use ts_rs::TS;

use super::Ledger;
use super::standing::lay_over_groups;
use crate::Result;

/// What was recorded.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Act {
    /// For [`App::undo`].
    pub id: String,
    /// How many of the run's failures it was made on.
    pub failures: u32,
    /// False for a verdict on passes on retry alone, which later runs never reuse.
    pub remembered: bool,
    /// The group that a merge or split led to.
    pub group: Option<GroupId>,
}

/// Appends the decisions of one act, and then brings the failures that they touch up to date.
pub struct Recorder<'a> {
    store: &'a Store,
    project: ProjectId,
    /// As it was before the act.
    pub ledger: Ledger,
    act: Act,
    at: Timestamp,
}

impl<'a> Recorder<'a> {
    pub fn new(store: &'a Store, project: ProjectId) -> Result<Self> {
        let ledger = Ledger::load(store, project)?;
        // Later than all that the author could see, even if a colleague's clock runs ahead.
        let at =
            ledger.decisions.last().map_or(Timestamp::now(), |last| Timestamp::now().max(Timestamp(last.at.0 + 1)));
        let act = Act { id: uuid::Uuid::new_v4().to_string(), failures: 0, remembered: false, group: None };
        Ok(Self { store, project, ledger, act, at })
    }

    /// `kept` stand for all of `judged` in the decision.
    pub fn record(
        &mut self,
        action: Action,
        kept: &[FailureRow],
        judged: &[FailureRow],
        anchors: Anchors,
    ) -> Result<()> {
        let anchors = Anchors {
            run: judged.first().map(|row| row.run),
            failures: kept.iter().map(Anchor::from).collect(),
            ..anchors
        };
        let decision = Decision {
            id: uuid::Uuid::new_v4().to_string(),
            act: self.act.id.clone(),
            at: self.at,
            author: author(),
            action,
            failures: raw_failures(self.store, kept)?,
        };
        let seq = self.store.add_decision(self.project, &decision, &anchors)?;
        judged.iter().try_for_each(|failure| self.store.mark_judged(failure.run, failure.test, seq))?;
        self.act.failures += judged.len() as u32;
        self.act.remembered |= !anchors.passed_on_retry;
        Ok(())
    }

    pub fn finish(self, group: Option<GroupId>) -> Result<Act> {
        lay_over_changes(self.store, self.project, &self.ledger)?;
        Ok(Act { group, ..self.act })
    }
}

/// Brings up to date every failure touched by a decision that came into or went out of force since `before`.
pub fn lay_over_changes(store: &Store, project: ProjectId, before: &Ledger) -> Result<()> {
    let after = Ledger::load(store, project)?;
    let mut groups = FxHashSet::default();
    for decision in &after.decisions {
        if before.decision(decision.seq).is_some_and(|old| before.in_force(old)) != after.in_force(decision) {
            groups.extend(before.groups_touched(decision).into_iter().chain(after.groups_touched(decision)));
        }
    }
    lay_over_groups(store, project, &groups)
}

fn author() -> String {
    std::env::var("FAULTLINE_AUTHOR").ok().or_else(|| whoami::username().ok()).unwrap_or_default()
}

pub fn raw_failures(store: &Store, failures: &[FailureRow]) -> Result<Vec<TestResult>> {
    let raw = |failure: &FailureRow| store.detailed_result(failure.run, failure.position).transpose();
    Ok(failures.iter().filter_map(raw).collect::<Result<_, _>>()?)
}
