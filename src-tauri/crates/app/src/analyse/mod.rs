//! Stores the automatic analysis of a run.

use faultline_model::{Finding, Outcome, Run};
use faultline_store::{FailedTest, FailureRow, FailureText, Standing, Store};
use rustc_hash::FxHashMap;

use crate::history::{History, RECENT_RUNS};
use crate::{Result, decisions, settings};

const EXCERPT_BYTES: usize = 300;

/// Lives for a whole import or re-analysis, so that each run reuses what the one before has read.
#[derive(Default)]
pub struct Analyser {
    history: History,
}

impl Analyser {
    /// Replaces the run's automatic analysis, and lays people's decisions over the new one.
    pub fn analyse(&mut self, store: &Store, run: &Run, failed: &[FailedTest]) -> Result<()> {
        let settings = settings::analysis(store, run.project)?;
        store.clear_analysis(run.id)?;
        self.history.slide(store, store.runs_before(run, RECENT_RUNS)?)?;
        let mut groups: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for test in failed {
            let fingerprint = faultline_analysis::fingerprint(&test.result, &settings);
            let key = fingerprint.signature().0;
            let (shape, group) = match store.shape_with_key(run.project, key)? {
                Some(known) => known,
                None => {
                    let group = store.add_group(run.project, fingerprint.headline())?;
                    (store.add_shape(run.project, key, group, &fingerprint)?, group)
                }
            };
            groups.entry(group).or_default().push((test, shape, fingerprint));
        }
        for (group, members) in groups {
            let finding = Finding::default();
            let finding_id = store.add_finding(run.id, &finding)?;
            for (test, shape, fingerprint) in &members {
                let row = FailureRow {
                    run: run.id,
                    test: test.test,
                    position: test.position,
                    passed_on_retry: test.result.outcome() == Outcome::PassedOnRetry,
                    separate_launches: test.result.attempts.iter().any(|attempt| attempt.separate_launch),
                    retry_ms: test.result.retry_ms(),
                    signature: fingerprint.signature(),
                    shape: *shape,
                    auto_group: group,
                    group_size: members.len() as u32,
                    finding: finding_id,
                    looks_flaky: false,
                    standing: Standing {
                        group,
                        defect_type: finding.defect_type,
                        source: finding.source,
                        decision: None,
                        auto_analysed: true,
                    },
                };
                store.add_failure(&row, &failure_text(test, fingerprint.headline()))?;
            }
        }
        decisions::lay_over_run(store, run)?;
        crate::ai::lay_over_run(store, run)
    }
}

fn failure_text(test: &FailedTest, headline: &str) -> FailureText {
    let failure = test.result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
    let message = failure.map_or("", |(_, failure)| failure.message.trim());
    let excerpt = if headline.contains(message) { "" } else { &message[..message.floor_char_boundary(EXCERPT_BYTES)] };
    FailureText { full_name: test.result.full_name(), headline: headline.to_owned(), excerpt: excerpt.to_owned() }
}
