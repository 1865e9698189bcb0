//! An adapter adds to its folder and never empties it, so one folder can hold many launches of the runner.

use faultline_model::{Status, TestResult};
use rustc_hash::FxHashMap;

use crate::error::Parsed;
use crate::report::Report;

/// Starting a runner takes at least this long.
const SHORTEST_PAUSE_MS: i64 = 500;
/// No runner waits this long, with nothing running, to retry a test.
const LONG_PAUSE_MS: i64 = 120_000;

/// One attempt, with what its test's other attempts share.
pub struct Record {
    pub history: String,
    pub test: TestResult,
}

impl Record {
    pub fn new(history_id: &str, test: TestResult) -> Self {
        let history = match history_id {
            "" => test.full_name(),
            id => [id, test.variant.as_deref().unwrap_or_default()].concat(),
        };
        Self { history, test }
    }

    /// When it started and ended.
    pub fn span(&self) -> (i64, i64) {
        let attempt = &self.test.attempts[0];
        let start = attempt.started_at.map_or(0, |time| time.0);
        (start, start + i64::from(attempt.duration_ms))
    }
}

/// Where each launch starts in `records`, which are in order of time. A launch shows when a test runs again after a
/// pause although it had passed, or after a long pause.
pub fn starts(records: &[Record]) -> Vec<usize> {
    let (mut starts, mut pauses, mut busy_until) = (vec![0], Vec::new(), None);
    let mut previous: FxHashMap<&str, usize> = FxHashMap::default();
    for (place, record) in records.iter().enumerate() {
        let (start, end) = record.span();
        pauses.extend(busy_until.map(|until| (start - until, place)).filter(|(pause, _)| *pause >= SHORTEST_PAUSE_MS));
        busy_until = busy_until.max(Some(end));
        let Some(before) = previous.insert(&record.history, place).filter(|before| Some(before) >= starts.last())
        else {
            continue;
        };
        let since = &pauses[pauses.partition_point(|(_, after)| *after <= before)..];
        if let Some(&(pause, after)) = since.iter().max()
            && (pause >= LONG_PAUSE_MS || records[before].test.attempts[0].status == Status::Passed)
        {
            starts.push(after);
        }
    }
    starts
}

/// Joins the attempts of each test and adds it to `report`. `records` are in order of time.
pub fn add_tests(records: Vec<Record>, report: &mut Report) -> Parsed {
    let starts = starts(&records);
    let mut tests: Vec<TestResult> = Vec::with_capacity(records.len());
    let mut places: FxHashMap<String, (usize, usize)> = FxHashMap::default();
    for (place, Record { history, mut test }) in records.into_iter().enumerate() {
        let launch = starts.partition_point(|start| *start <= place);
        let (place, last_launch) = places.entry(history).or_insert((tests.len(), launch));
        match tests.get_mut(*place) {
            Some(earlier) => {
                test.attempts[0].separate_launch = std::mem::replace(last_launch, launch) != launch;
                let mut attempts = std::mem::take(&mut earlier.attempts);
                attempts.append(&mut test.attempts);
                *earlier = TestResult { attempts, ..test };
            }
            None => tests.push(test),
        }
    }
    // The run is that of the last launch. The ones before it only left attempts behind.
    let started_at = tests.iter().filter_map(|test| test.attempts.last()?.started_at).min();
    tests.into_iter().try_for_each(|test| report.add(test))?;
    if starts.len() > 1 {
        report.started_at = started_at;
    }
    Ok(())
}
