//! Joins a later rerun to its run, as further attempts.

use std::collections::VecDeque;
use std::io::{self, Read};

use faultline_analysis::identity;
use faultline_model::{ContentId, Outcome, ResultSink, RunId, TestResult};
use faultline_store::{RunDraft, Store};
use rustc_hash::FxHashMap;

use crate::Result;

/// Keeps results back, and lets their attachments through to the draft.
pub struct Holding<'a> {
    pub draft: &'a mut RunDraft,
    pub results: &'a mut Vec<TestResult>,
}

impl ResultSink for Holding<'_> {
    fn result(&mut self, result: TestResult) -> io::Result<()> {
        self.results.push(result);
        Ok(())
    }

    fn attachment(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)> {
        self.draft.attachment(content)
    }
}

/// Fills `draft` with the stored run's results and the rerun's.
pub fn join(store: &Store, run: RunId, rerun: Vec<TestResult>, draft: &mut RunDraft) -> Result<()> {
    let key = |result: &TestResult| identity(&result.full_name()).into_owned();
    let mut places: FxHashMap<String, VecDeque<usize>> = FxHashMap::default();
    for (place, result) in rerun.iter().enumerate() {
        places.entry(key(result)).or_default().push_back(place);
    }
    let mut namesakes_left: FxHashMap<String, usize> = FxHashMap::default();
    store.for_each_result(run, |result| {
        *namesakes_left.entry(key(&result)).or_default() += 1;
        Ok(())
    })?;
    let mut rerun: Vec<Option<TestResult>> = rerun.into_iter().map(Some).collect();
    store.for_each_result(run, |mut result| {
        let key = key(&result);
        let left = namesakes_left.get_mut(&key).map_or(0, |left| std::mem::replace(left, *left - 1));
        // Where tests share a name and only some ran again, those were the ones that had failed.
        let waiting = places.get_mut(&key).filter(|places| places.len() >= left || result.outcome() == Outcome::Failed);
        if let Some(mut again) = waiting.and_then(VecDeque::pop_front).and_then(|place| rerun[place].take())
            // A runner lists the tests that it did not select as skipped.
            && again.outcome() != Outcome::Skipped
        {
            again.attempts.iter_mut().take(1).for_each(|first| first.separate_launch = true);
            result.attempts.append(&mut again.attempts);
        }
        Ok(draft.result(result)?)
    })?;
    Ok(rerun
        .into_iter()
        .flatten()
        .try_for_each(|added| draft.result(added))
        .map_err(faultline_store::StoreError::from)?)
}
