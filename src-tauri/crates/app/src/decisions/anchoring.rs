//! Keeps decisions tied to their failures as the analysis places those.

use faultline_model::{Action, Failure, GroupId, RunId, TestResult};
use faultline_store::{Anchor, FailureRow, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Ledger;
use super::resemblance::JUDGED_SHAPES;
use crate::Result;

/// Other settings can give a judged failure another shape. Its decisions then hold for that shape too.
pub fn follow_new_shapes(store: &Store, ledger: &Ledger, run: RunId) -> Result<bool> {
    let mut changed = FxHashMap::default();
    for (test, seq) in store.judged(run)? {
        let (Some(decision), Some(failure)) = (ledger.decision(seq), store.failure(run, test)?) else { continue };
        let anchors = changed.get(&seq).unwrap_or(&decision.anchors);
        let by_test = matches!(decision.action, Action::Split { .. });
        let holds = |anchor: &Anchor| anchor.shape == failure.shape && (!by_test || anchor.test == test);
        let by_error = matches!(decision.action, Action::Waive { .. });
        let has_room = by_test || anchors.failures.len() < 2 * JUDGED_SHAPES;
        if has_room && !anchors.failures.iter().any(holds) && (!by_error || has_same_error(store, seq, &failure)?) {
            changed.entry(seq).or_insert_with(|| decision.anchors.clone()).failures.push(Anchor::from(&failure));
        }
    }
    changed.iter().try_for_each(|(seq, anchors)| store.save_anchors(*seq, anchors))?;
    Ok(!changed.is_empty())
}

/// A rerun can put another failure in the place of the one that was decided on, and no waiver must reach that.
fn has_same_error(store: &Store, seq: i64, failure: &FailureRow) -> Result<bool> {
    fn error(result: &TestResult) -> Option<&Failure> {
        Some(result.failed_attempt()?.1.main_failure()?.1)
    }
    let now = store.detailed_result(failure.run, failure.position)?.unwrap_or_default();
    Ok(store.decision_failures(seq)?.iter().any(|seen| error(seen) == error(&now)))
}

/// Moves shared decisions from their stand-in groups to the ones that their failures have got by happening here.
/// Returns the groups concerned.
pub fn follow_awaited_shapes(store: &Store, ledger: &Ledger) -> Result<FxHashSet<GroupId>> {
    let mut groups = FxHashSet::default();
    for decision in ledger.decisions.iter().filter(|decision| decision.anchors.awaiting) {
        let (mut anchors, mut awaiting) = (decision.anchors.clone(), false);
        for anchor in anchors.failures.iter_mut().chain(&mut anchors.causes) {
            let (group, awaited) = store.group_of_shape(anchor.shape)?;
            awaiting |= awaited;
            if std::mem::replace(&mut anchor.auto_group, group) != group {
                groups.extend(ledger.groups_touched(decision).into_iter().chain([group, ledger.after_merges(group)]));
            }
        }
        anchors.awaiting = awaiting;
        if anchors != decision.anchors {
            store.save_anchors(decision.seq, &anchors)?;
        }
    }
    Ok(groups)
}
