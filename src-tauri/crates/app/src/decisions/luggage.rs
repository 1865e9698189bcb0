//! Carries the decisions made on a run along when it moves to another project.

use faultline_model::{Action, Decision, Run, TestId};
use faultline_store::{Anchor, Anchors, FailureRow, Store, StoredDecision};
use rustc_hash::FxHashMap;

use super::Ledger;
use super::recorder::lay_over_changes;
use crate::Result;

pub struct Luggage {
    /// Each with the tests that it was made on.
    decisions: Vec<(StoredDecision, Vec<TestId>)>,
    /// A test's id changes with its project, but its position in the run does not.
    positions: FxHashMap<TestId, u32>,
}

impl Luggage {
    pub fn pack(store: &Store, run: &Run) -> Result<Self> {
        let ledger = Ledger::load(store, run.project)?;
        let mut judged: FxHashMap<i64, Vec<TestId>> = FxHashMap::default();
        for (test, seq) in store.judged(run.id)? {
            judged.entry(seq).or_default().push(test);
        }
        store.clear_judged(run.id)?;
        let in_force = ledger.decisions.iter().filter(|decision| ledger.in_force(decision));
        Ok(Self {
            decisions: in_force
                .filter_map(|decision| Some((decision.clone(), judged.remove(&decision.seq)?)))
                .collect(),
            positions: store.failures(run.id)?.iter().map(|failure| (failure.test, failure.position)).collect(),
        })
    }

    /// Once the run is analysed in its new project.
    pub fn unpack(self, store: &Store, run: &Run) -> Result<()> {
        let before = Ledger::load(store, run.project)?;
        let failures: FxHashMap<u32, FailureRow> =
            store.failures(run.id)?.into_iter().map(|row| (row.position, row)).collect();
        let moved = |test: &TestId| failures.get(self.positions.get(test)?);
        let anchored = |anchors: &[Anchor]| -> Vec<Anchor> {
            anchors.iter().filter_map(|anchor| moved(&anchor.test)).map(Anchor::from).collect()
        };
        for (StoredDecision { seq, id, act, at, author, action, anchors: old }, judged) in
            self.decisions.iter().cloned()
        {
            let mut anchors =
                Anchors { failures: anchored(&old.failures), causes: anchored(&old.causes), ..old.clone() };
            if let (Action::Split { .. }, Some(group)) = (&action, old.new_group) {
                anchors.new_group =
                    Some(store.add_group(run.project, &store.group_headline(group)?.unwrap_or_default())?);
                let whole = old.failures.iter().filter(|anchor| old.whole_shapes.contains(&anchor.shape));
                anchors.whole_shapes = whole.filter_map(|anchor| moved(&anchor.test)).map(|row| row.shape).collect();
            }
            // A run that moves back finds its decisions still there.
            let seq = match before.decisions.iter().find(|known| known.id == id) {
                Some(known) => known.seq,
                None => {
                    let decision = Decision { id, act, at, author, action, failures: store.decision_failures(seq)? };
                    store.add_decision(run.project, &decision, &anchors)?
                }
            };
            judged.iter().filter_map(moved).try_for_each(|failure| store.mark_judged(run.id, failure.test, seq))?;
        }
        lay_over_changes(store, run.project, &before)?;
        super::lay_over_run(store, run)
    }
}
