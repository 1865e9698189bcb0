//! What a group's retries and earlier runs show.

use faultline_model::{DefectType, Evidence, Outcome, PastFailure, PastResult, Place, RunId, Status};

use super::Subject;
use crate::flaky::Spells;
use crate::reading::{Clue, is_unset};
use crate::run::Case;
use crate::signals::{self as is, Role, Signal};
use crate::text::count;

const RECENT: usize = 10;
/// Quicker tests vary twofold by chance.
const LEAST_TIMED_MS: u32 = 250;

impl Subject<'_> {
    fn is_same(&self, case: &Case<'_>, past: &PastResult) -> bool {
        past.failure.is_some_and(|it| {
            it.group == self.group || (it.signature == case.reading.signature && case.reading.cause.is_symptom())
        })
    }

    pub(super) fn of_history(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        for case in self.read_members() {
            let (reading, recent) = (&case.reading, &case.history[case.history.len().saturating_sub(RECENT)..]);
            let mut note = |signal: &'static Signal, runs: Vec<RunId>, quote: String| {
                clues.push(Clue {
                    signal,
                    evidence: Evidence { place: Place::History { test: reading.test, runs }, quote },
                });
            };
            let runs = |wanted: &dyn Fn(&PastResult) -> bool| {
                Vec::from_iter(recent.iter().filter(|past| wanted(past)).map(|past| past.run))
            };
            let relaunched = reading.result.attempts.iter().any(|attempt| attempt.separate_launch);
            if reading.passed_on_retry && !relaunched {
                note(
                    &is::PASSED_ON_RETRY,
                    vec![self.around.run],
                    format!("passed at attempt {}", reading.result.attempts.len()),
                );
            }
            let recovered = runs(&|past| {
                past.outcome == Outcome::PassedOnRetry
                    && self.is_same(case, past)
                    && past.failure.is_some_and(|it| !it.separate_launches)
            });
            let in_a_row = recent
                .iter()
                .rev()
                .take_while(|past| past.outcome == Outcome::Failed && self.is_same(case, past))
                .count();
            if !recovered.is_empty() && in_a_row < 3 {
                let quote = format!("passed on a retry in {}", count(recovered.len(), "earlier run"));
                note(&is::RECOVERED_BEFORE, recovered, quote);
            }
            match self.spells(case, recent).filter(|_| in_a_row < 3) {
                Some(spells) => note(
                    &is::ALTERNATES,
                    runs(&|_| true),
                    format!("came {spells} times in {}", count(recent.len() + 1, "run")),
                ),
                None if in_a_row > 0 => {
                    let failing = Vec::from_iter(recent[recent.len() - in_a_row..].iter().map(|past| past.run));
                    note(&is::PERSISTS, failing, format!("{} runs in a row", in_a_row + 1));
                }
                None => {}
            }
            let own_failure = |past: &PastResult| past.failure.filter(|it| it.defect_type == DefectType::ToInvestigate);
            let mut signatures: Vec<_> =
                recent.iter().filter_map(own_failure).map(|it| it.signature).chain([reading.signature]).collect();
            signatures.sort_unstable();
            signatures.dedup();
            if signatures.len() >= 3 {
                note(&is::CHANGING_FAILURE, runs(&|past| past.failure.is_some()), count(signatures.len(), "signature"));
            }
            let durations = recent.iter().filter(|past| past.outcome == Outcome::Passed).map(|past| past.duration_ms);
            if let Some((least, most)) = durations
                .clone()
                .min()
                .zip(durations.max())
                .filter(|(least, most)| *most >= LEAST_TIMED_MS && most / 2 >= *least)
            {
                note(
                    &is::UNSTEADY_DURATION,
                    runs(&|past| past.outcome == Outcome::Passed),
                    format!("passes took from {least} to {most} ms"),
                );
            }
        }
        clues
    }

    /// How often the failure has come, where that looks like chance. A regression can come back once too, so twice
    /// counts only for a failure that looks like a race.
    fn spells(&self, case: &Case<'_>, recent: &[PastResult]) -> Option<usize> {
        let now = PastFailure {
            signature: case.reading.signature,
            group: self.group,
            defect_type: DefectType::ToInvestigate,
            group_size: self.members.len() as u32,
            looks_flaky: false,
            separate_launches: false,
            retry_ms: 0,
        };
        let as_this_group = |past: &PastResult| PastResult {
            lane: 0,
            failure: past
                .failure
                .map(|it| if self.is_same(case, past) { PastFailure { group: self.group, ..it } } else { it }),
            ..*past
        };
        let today =
            PastResult { run: self.around.run, lane: 0, outcome: Outcome::Failed, duration_ms: 0, failure: Some(now) };
        let spells = Spells::of(self.group, &Vec::from_iter(recent.iter().map(as_this_group).chain([today])));
        let reading = &case.reading;
        let nothing_yet = reading.comparison.as_ref().is_some_and(|it| {
            is_unset(&it.actual) || ["", "0", "+0", "\"\"", "''", "\"0\"", "'0'"].contains(&it.actual.as_str())
        });
        let hinted = reading.clues.iter().any(|clue| clue.signal.category == faultline_model::Category::LikelyFlaky);
        let racy = nothing_yet || hinted || reading.cause.signal.role == Role::Timing;
        let open = reading.cause.is_symptom()
            || matches!(reading.cause.signal.role, Role::Timing | Role::Context)
            || reading.cause.is(&is::REJECTED_INPUT);
        (open && case.follows.is_none() && spells.look_random() && (spells.count > 2 || racy)).then_some(spells.count)
    }

    /// The lead failed more than once in this run.
    pub(super) fn failed_again(&self) -> bool {
        self.lead.reading.result.attempts.iter().filter(|attempt| attempt.status == Status::Failed).count() > 1
    }

    /// The last run that the lead passed in, and the first that it then failed in.
    pub(super) fn onset(&self) -> Option<(RunId, RunId)> {
        let history = self.lead.history;
        let passed = history.iter().rposition(|past| past.outcome != Outcome::Failed)?;
        Some((history[passed].run, history.get(passed + 1).map_or(self.around.run, |past| past.run)))
    }
}
