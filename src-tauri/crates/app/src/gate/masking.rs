use faultline_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};

use super::GateReport;
use crate::Result;
use crate::masking::{clues, mask_results, mask_run, mask_together};
use crate::triage::RunTriage;

impl GateReport {
    /// Each failure is masked beside its whole result, since a headline may no longer show that it holds a secret.
    pub(super) fn mask(&mut self, store: &Store, triage: &RunTriage) -> Result<()> {
        let positions = FxHashMap::from_iter(triage.failures.iter().map(|(row, _)| (row.test, row.position)));
        let failures = self.blocking.iter_mut().chain(&mut self.let_through);
        let mut failures = FxHashMap::from_iter(failures.map(|failure| (positions[&failure.test_id], failure)));
        let failed = FxHashSet::from_iter(positions.into_values());
        let mut headlines: FxHashMap<String, String> = FxHashMap::default();
        store.for_each_detailed_result(
            self.run.id,
            |position| failed.contains(&position),
            |position, mut result| {
                let Some(failure) = failures.get_mut(&position) else { return Ok(()) };
                let bare = failure.headline.clone();
                if let Some(masked) = headlines.get(&bare) {
                    failure.headline.clone_from(masked);
                    result.attempts.clear();
                }
                mask_results([&mut result], vec![&mut failure.test, &mut failure.headline]);
                headlines.insert(bare, failure.headline.clone());
                Ok(())
            },
        )?;

        let mut clues = clues([&self.run.attributes]);
        let mut texts = Vec::from_iter(self.problems.iter_mut().chain(&mut self.notes).chain(&mut clues));
        for failure in failures.into_values() {
            texts.extend([&mut failure.test, &mut failure.headline].into_iter().chain(&mut failure.why));
        }
        mask_together(texts);
        mask_run(&mut self.run);
        Ok(())
    }
}
