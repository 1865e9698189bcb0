//! Makes tests out of the calls of one class's methods.

use faultline_model::{Attempt, Phase, Status, Step, TestResult, Timestamp};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::text;

/// One `<test-method>`, as a test with one attempt. That of a configuration method is outside tests.
pub struct Call {
    pub test: TestResult,
    /// With the instance, which tells the products of a factory apart.
    pub signature: String,
    pub retried: Retried,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Retried {
    No,
    Yes,
    /// A skip with an error of its own, from a version that does not mark retries.
    Perhaps,
}

impl Call {
    fn attempt(&self) -> &Attempt {
        &self.test.attempts[0]
    }

    /// What the attempts at one test share.
    fn row(&self) -> String {
        // An object without a `toString` shows its address, which a retry may change.
        let values = self.test.parameters.iter().map(|parameter| match parameter.value.rsplit_once('@') {
            Some((class, address)) if u32::from_str_radix(address, 16).is_ok() => class,
            _ => &parameter.value,
        });
        text::join([self.test.name.as_str(), &self.signature].into_iter().chain(values), "\n")
    }
}

pub fn into_tests(mut calls: Vec<Call>) -> Vec<TestResult> {
    // Some versions list calls by name or by outcome, and times are only in seconds.
    calls.sort_by_key(|call| (call.attempt().started_at, call.retried == Retried::No));
    let (configurations, mut calls): (Vec<_>, Vec<_>) = calls.into_iter().partition(|call| call.test.outside_tests);
    let mut tests = failed_configurations(configurations, calls.first().and_then(|call| call.attempt().started_at));
    let is_setup = |test: &&TestResult| test.attempts[0].failures.iter().all(|it| it.phase == Phase::Setup);
    if let Some(setup) = tests.iter().find(is_setup) {
        calls.iter_mut().for_each(|call| blame_setup(call, setup));
    }
    let mut waiting: FxHashMap<String, Vec<(usize, Call)>> = FxHashMap::default();
    for (place, mut call) in calls.into_iter().enumerate() {
        if call.retried == Retried::No {
            let earlier = waiting.remove(&call.row()).into_iter().flatten();
            call.test.attempts.splice(..0, earlier.map(|(_, call)| failed_attempt(call)));
            tests.push(call.test);
        } else {
            waiting.entry(call.row()).or_default().push((place, call));
        }
    }
    let mut left: Vec<_> = waiting.into_values().flatten().collect();
    left.sort_by_key(|(place, _)| *place);
    adopt(left.into_iter().map(|(_, call)| call), &mut tests);
    tests
}

fn failed_attempt(mut call: Call) -> Attempt {
    Attempt { status: Status::Failed, ..call.test.attempts.swap_remove(0) }
}

/// Places the calls that no later one with the same arguments followed. A retry can have other arguments, where a
/// data provider makes them up.
fn adopt(calls: impl Iterator<Item = Call>, tests: &mut Vec<TestResult>) {
    let mut places: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    tests.iter().enumerate().for_each(|(place, test)| places.entry(test.name.clone()).or_default().push(place));
    for mut call in calls {
        let namesakes = places.get(&call.test.name).filter(|_| call.retried == Retried::Yes).map_or(&[][..], |it| it);
        let is_earlier =
            |place: &usize| tests[*place].attempts.last().and_then(|it| it.started_at) < call.attempt().started_at;
        match namesakes.get(namesakes.partition_point(is_earlier)).or(namesakes.last()) {
            Some(&place) => {
                let attempts = &mut tests[place].attempts;
                attempts.insert(attempts.len() - 1, failed_attempt(call));
            }
            None => {
                if call.retried == Retried::Yes {
                    call.test.attempts[0].status = Status::Failed;
                }
                tests.push(call.test);
            }
        }
    }
}

/// Once for each method and message, since one that runs before every test fails as often.
fn failed_configurations(calls: Vec<Call>, first_test: Option<Timestamp>) -> Vec<TestResult> {
    let mut seen = FxHashSet::default();
    let failed =
        calls.into_iter().filter(|call| call.attempt().status == Status::Failed).map(|Call { mut test, .. }| {
            let phase = phase(&test, first_test);
            test.parameters.clear();
            test.attempts[0].failures.iter_mut().for_each(|failure| failure.phase = phase);
            test
        });
    failed
        .filter(|it| seen.insert((it.name.clone(), it.attempts[0].failures.first().map(|it| it.message.clone()))))
        .collect()
}

/// The file does not say which annotation a configuration method has.
fn phase(method: &TestResult, first_test: Option<Timestamp>) -> Phase {
    let name = method.name.to_ascii_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_teardown = has_any(&["after", "tear", "clean", "close", "quit", "stop", "shutdown"])
        || !has_any(&["before", "setup", "init", "start", "open", "launch"])
            && method.attempts[0].started_at > first_test;
    if is_teardown { Phase::Teardown } else { Phase::Setup }
}

/// Makes a failed set-up the evidence on a test that it stopped.
fn blame_setup(call: &mut Call, setup: &TestResult) {
    let (skipped, cause) = (&mut call.test.attempts[0], &setup.attempts[0]);
    let has_own_error = skipped.failures.iter().any(|own| cause.failures.iter().all(|it| it.message != own.message));
    if skipped.status == Status::Skipped && call.retried != Retried::Yes && !has_own_error {
        call.retried = Retried::No;
        skipped.failures.clone_from(&cause.failures);
        let (name, duration_ms) = (setup.name.clone(), cause.duration_ms);
        skipped.steps.push(Step { name, status: Status::Failed, phase: Phase::Setup, duration_ms, ..Step::default() });
    }
}
