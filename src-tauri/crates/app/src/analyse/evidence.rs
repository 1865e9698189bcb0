//! Reads the attachments of a run's failures, and passing results to hold them against.

use faultline_analysis::{Contents, Failed, Peers, wanted_contents};
use faultline_model::{Attempt, Outcome, Run, RunId};
use faultline_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;

/// Past this, further failures are read without their attachments.
const CONTENT_BYTES: usize = 256 << 20;
/// The passing tests that are read: those that ran nearest to a failure.
const PEERS: usize = 200;
const EARLIER_RUNS: usize = 2;

struct Reader<'a> {
    store: &'a Store,
    contents: Contents,
    bytes: usize,
    peers: Peers,
}

pub fn gather(store: &Store, run: &Run, failed: &[Failed<'_>]) -> Result<(Contents, Peers)> {
    let mut reader = Reader { store, contents: Contents::default(), bytes: 0, peers: Peers::default() };
    let (mut detailed, mut last_passes) = (Vec::new(), FxHashMap::<RunId, FxHashSet<_>>::default());
    for failure in failed {
        let Some((_, attempt)) = failure.result.failed_attempt() else { continue };
        reader.read_attachments(attempt)?;
        let logged = !attempt.logs.is_empty() || !attempt.attachments.is_empty();
        detailed.extend((logged || !attempt.steps.is_empty()).then_some(failure.position));
        if let Some(pass) = failure.history.iter().rfind(|past| logged && past.outcome == Outcome::Passed) {
            last_passes.entry(pass.run).or_default().insert(failure.test);
        }
    }
    if !detailed.is_empty() {
        let sheet = store.sheet(run.id)?;
        let distance = |position: &u32| {
            let after = detailed.partition_point(|failure| failure < position);
            detailed[after.saturating_sub(1)..].iter().take(2).map(|failure| failure.abs_diff(*position)).min()
        };
        let mut passed =
            Vec::from_iter((0..).zip(&sheet).filter(|(_, row)| row.outcome == Outcome::Passed).map(|(at, _)| at));
        passed.sort_by_cached_key(distance);
        reader.read_peers(run.id, passed, |position| Some(sheet[position as usize].test))?;
    }
    let mut last_passes = Vec::from_iter(last_passes);
    last_passes.sort_by_key(|(run, tests)| std::cmp::Reverse((tests.len(), *run)));
    for (earlier, tests) in last_passes.into_iter().take(EARLIER_RUNS) {
        let positions = (0..).zip(store.sheet(earlier)?).filter(|(_, row)| tests.contains(&row.test)).map(|(at, _)| at);
        reader.read_peers(earlier, positions.collect(), |_| None)?;
    }
    Ok((reader.contents, reader.peers))
}

impl Reader<'_> {
    fn read_attachments(&mut self, attempt: &Attempt) -> faultline_store::Result<()> {
        for id in wanted_contents(attempt) {
            if self.bytes < CONTENT_BYTES && !self.contents.contains_key(&id) {
                let content = self.store.content(id, usize::MAX)?.unwrap_or_default();
                self.bytes += content.len();
                self.contents.insert(id, String::from_utf8_lossy(&content).into_owned());
            }
        }
        Ok(())
    }

    fn read_peers(
        &mut self,
        run: RunId,
        positions: Vec<u32>,
        test_at: impl Fn(u32) -> Option<faultline_model::TestId>,
    ) -> Result<()> {
        let (store, wanted) = (self.store, FxHashSet::from_iter(positions.into_iter().take(PEERS)));
        Ok(store.for_each_detailed_result(
            run,
            |position| wanted.contains(&position),
            |position, result| {
                result.attempts.last().map_or(Ok(()), |attempt| self.read_attachments(attempt))?;
                self.peers.add(test_at(position), &result, &self.contents);
                Ok(())
            },
        )?)
    }
}
