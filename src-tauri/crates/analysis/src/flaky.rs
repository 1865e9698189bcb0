//! The flaky score, and the separate judgement whether a test is flaky.

use faultline_model::{DefectType, Flakiness, GroupId, Outcome, PastFailure, PastResult};

/// The runs over which switches are counted.
const SWITCH_WINDOW: usize = 10;
/// The runs that the flag looks at, so that a repaired test loses it.
const FLAG_WINDOW: usize = 30;
const FEWEST_RUNS: usize = 3;
/// So many failures in a row make a test broken, and so many where that failure used to come and go.
const BROKEN_STREAK: usize = 3;
const BROKEN_STREAK_WHEN_FLAKY: usize = 5;
/// More tests than this failing for one reason at once is an incident, not a property of each test.
const INCIDENT_SIZE: u32 = 5;

/// Scores and judges a test by its history, oldest first.
pub fn flakiness(history: &[PastResult]) -> Flakiness {
    let ran: Vec<PastResult> = history.iter().filter(|past| past.outcome != Outcome::Skipped).copied().collect();
    let retry_recovery = share(ran.iter().filter(|past| recovered(past)).count(), ran.len());
    let switch_rate = switch_rate(last(&ran, SWITCH_WINDOW));
    let duration_variation = duration_variation(&ran);
    let signature_variety = signature_variety(&ran);
    Flakiness {
        score: 0.40 * retry_recovery + 0.30 * switch_rate + 0.15 * duration_variation + 0.15 * signature_variety,
        retry_recovery,
        switch_rate,
        duration_variation,
        signature_variety,
        ..judge(last(&ran, FLAG_WINDOW), &ran)
    }
}

fn last(ran: &[PastResult], count: usize) -> &[PastResult] {
    &ran[ran.len().saturating_sub(count)..]
}

fn share(part: usize, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

fn failed(past: &PastResult) -> bool {
    past.outcome == Outcome::Failed
}

fn recovered(past: &PastResult) -> bool {
    past.outcome == Outcome::PassedOnRetry && !past.failure.is_some_and(|failure| failure.separate_launches)
}

/// The run before `at` on the same branch and environment.
fn previous(ran: &[PastResult], at: usize) -> Option<&PastResult> {
    ran[..at].iter().rfind(|past| past.lane == ran[at].lane)
}

fn switch_rate(ran: &[PastResult]) -> f64 {
    let switched = (0..ran.len()).filter_map(|at| Some(failed(previous(ran, at)?) != failed(&ran[at])));
    let (switches, pairs) = switched.fold((0, 0), |(switches, pairs), it| (switches + usize::from(it), pairs + 1));
    share(switches, pairs)
}

fn duration_variation(ran: &[PastResult]) -> f64 {
    let durations = || ran.iter().map(|past| f64::from(past.duration_ms));
    let mean = durations().sum::<f64>() / ran.len().max(1) as f64;
    if mean == 0.0 {
        return 0.0;
    }
    let variance = durations().map(|duration| (duration - mean).powi(2)).sum::<f64>() / ran.len() as f64;
    (variance.sqrt() / mean).min(1.0)
}

fn signature_variety(ran: &[PastResult]) -> f64 {
    let mut signatures: Vec<_> = ran.iter().filter_map(|past| Some(past.failure?.signature)).collect();
    let failures = signatures.len();
    signatures.sort_unstable();
    signatures.dedup();
    share(signatures.len().saturating_sub(1), failures.saturating_sub(1))
}

/// An outage or a knock-on failure says nothing about the test that it hit.
fn is_own(failure: &PastFailure) -> bool {
    let outside = matches!(failure.defect_type, DefectType::SystemIssue | DefectType::FollowUpError);
    failure.group_size <= INCIDENT_SIZE && !outside
}

/// How one failure came and went in a test's history.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spells {
    /// Stretches of failing runs, with a pass between them.
    pub count: usize,
    runs: usize,
    /// Runs in which other tests failed with it.
    in_company: usize,
}

impl Spells {
    pub fn of(group: GroupId, ran: &[PastResult]) -> Self {
        let mut spells = Self::default();
        let mut failing_lanes = Vec::new();
        let mut starts = Vec::new();
        for past in ran {
            match past.failure.filter(|failure| failed(past) && failure.group == group) {
                Some(failure) => {
                    spells.runs += 1;
                    spells.in_company += usize::from(failure.group_size > 1);
                    if !failing_lanes.contains(&past.lane) {
                        failing_lanes.push(past.lane);
                        starts.push(past.lane);
                    }
                }
                None if matches!(past.outcome, Outcome::Passed | Outcome::PassedOnRetry) => {
                    failing_lanes.retain(|lane| *lane != past.lane);
                }
                None => {}
            }
        }
        starts.sort_unstable();
        spells.count = starts.chunk_by(PartialEq::eq).map(<[u32]>::len).max().unwrap_or(0);
        spells
    }

    /// A regression can come back too, but it then stays for a while, or takes the same other tests with it.
    pub fn look_random(self) -> bool {
        let alone = self.in_company < self.runs;
        match self.count {
            0 | 1 => false,
            2 => alone && self.runs <= 3,
            count => self.runs <= count * if alone { 3 } else { 1 },
        }
    }
}

fn judge(recent: &[PastResult], ran: &[PastResult]) -> Flakiness {
    let said = |flaky, reason: String| Flakiness { flaky, reason, ..Flakiness::default() };
    let runs = recent.len();
    let retries = recent.iter().filter(|past| recovered(past) && past.failure.as_ref().is_none_or(is_own)).count();
    let own_failures = recent.iter().filter(|past| failed(past)).filter_map(|past| past.failure).filter(is_own);
    let random = own_failures
        .filter(|failure| failure.defect_type != DefectType::ProductBug)
        .map(|failure| (failure, Spells::of(failure.group, recent)))
        // Bad data or a leaked setting comes back too, so twice is chance only for a failure that looks like a race.
        .filter(|(failure, spells)| {
            spells.look_random()
                && (failure.looks_flaky || (spells.count > 2 && failure.defect_type == DefectType::ToInvestigate))
        })
        .map(|(_, spells)| spells)
        .max_by_key(|spells| spells.count);

    let lane = ran.last().map(|past| past.lane);
    let streak = ran.iter().rev().filter(|past| Some(past.lane) == lane).take_while(|past| failed(past));
    let (length, first) = streak.fold((0, None), |(length, _), past| (length + 1, Some(past.run)));
    if length >= if random.is_some() { BROKEN_STREAK_WHEN_FLAKY } else { BROKEN_STREAK } {
        let reason = format!("It has failed {length} runs in a row, so it is broken, not flaky.");
        return Flakiness { broken_since: first, ..said(false, reason) };
    }
    if retries > 0 {
        return said(true, format!("It failed and then passed on a retry in {retries} of its last {runs} runs."));
    }
    if let Some(Spells { count, .. }) = random {
        return said(true, format!("The same failure came and went {count} times in its last {runs} runs."));
    }
    if runs < FEWEST_RUNS {
        let reason = format!("There is too little history to judge: it takes {FEWEST_RUNS} runs.");
        return Flakiness { too_little_history: true, ..said(false, reason) };
    }
    let mut failures = recent.iter().filter_map(|past| past.failure).peekable();
    let reason = if failures.peek().is_none() {
        "It has not failed lately."
    } else if !failures.any(|failure| is_own(&failure)) {
        "It failed only in an outage, or along with many other tests."
    } else {
        "Its failures look like regressions: none came and went by itself."
    };
    said(false, reason.to_owned())
}
