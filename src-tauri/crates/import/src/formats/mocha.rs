//! Mocha's JSON reporter.

use faultline_model::{Attempt, Failure, Phase, Status, TestResult};
use rustc_hash::FxHashMap;

use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, result, unrecorded_attempts};
use crate::syntax::failure::failure;
use crate::syntax::json::Json;
use crate::syntax::text;

pub const FORMAT: Format = Format {
    name: "Mocha JSON",
    recognise: |head| head.has("stats") && head.has("tests") && head.mentions("\"passes\""),
    reader: Reader::Json(read),
};

/// Mocha reports a failed hook as if it were a test, under a title such as `"before each" hook for "lends"`.
pub fn hook_phase(title: &str) -> Option<Phase> {
    let has = |hooks: [&str; 2]| hooks.iter().any(|hook| title.contains(hook));
    if has(["\"before all\" hook", "\"before each\" hook"]) {
        Some(Phase::Setup)
    } else {
        has(["\"after all\" hook", "\"after each\" hook"]).then_some(Phase::Teardown)
    }
}

/// Mochawesome calls the stack `estack`.
pub fn error(err: &Json, title: &str) -> Failure {
    let compared = |value: &Json| value.exists().then(|| value.shown());
    let stack = err["stack"].or(&err["estack"]).str();
    let error = failure("", &err["message"].shown(), stack);
    Failure {
        error_type: text::first_of([&error.error_type, err["name"].str()]).to_owned(),
        phase: hook_phase(title).unwrap_or_default(),
        expected: compared(&err["expected"]),
        actual: compared(&err["actual"]),
        ..error
    }
}

/// The entries of one of the lists that say how tests ended. Titles can repeat, so each entry answers for one test.
struct Listed<'a>(FxHashMap<(&'a str, &'a str), Vec<&'a Json<'a>>>);

impl<'a> Listed<'a> {
    fn new(list: &'a Json<'a>) -> Self {
        let mut listed = Self(FxHashMap::default());
        list.list().iter().rev().for_each(|entry| listed.0.entry(Self::key(entry)).or_default().push(entry));
        listed
    }

    fn key(entry: &'a Json) -> (&'a str, &'a str) {
        (entry["fullTitle"].str(), entry["file"].str())
    }

    fn take(&mut self, test: &'a Json) -> Option<&'a Json<'a>> {
        self.0.get_mut(&Self::key(test))?.pop()
    }
}

fn read(root: &Json, report: &mut Report) -> Parsed {
    let [mut passes, mut pending, mut failures] =
        ["passes", "pending", "failures"].map(|list| Listed::new(&root[list]));
    for entry in root["tests"].list() {
        let has_error = entry["err"].fields().next().is_some();
        let status = if !has_error && !entry["speed"].exists() && pending.take(entry).is_some() {
            Status::Skipped
        } else if !has_error && passes.take(entry).is_some() {
            Status::Passed
        } else if failures.take(entry).is_some() || has_error {
            Status::Failed
        } else {
            Status::Passed
        };
        report.add(test(entry, status))?;
    }
    for entry in root["pending"].list().iter().filter_map(|entry| pending.take(entry)) {
        report.add(test(entry, Status::Skipped))?;
    }
    // Hooks, and errors that no test caught.
    for entry in root["failures"].list().iter().filter_map(|entry| failures.take(entry)) {
        report.add(TestResult { outside_tests: true, ..test(entry, Status::Failed) })?;
    }
    report.saw_time(root["stats"]["start"].timestamp());
    Ok(())
}

fn test(entry: &Json, status: Status) -> TestResult {
    let (title, full_title) = (entry["title"].str(), entry["fullTitle"].str());
    let attempt = Attempt {
        status,
        duration_ms: entry["duration"].millis(),
        failures: (status == Status::Failed).then(|| error(&entry["err"], title)).into_iter().collect(),
        ..Attempt::default()
    };
    let mut test = result(full_title.strip_suffix(title).unwrap_or_default(), title, attempt);
    test.file = text::unless_blank(entry["file"].str());
    test.attempts.splice(..0, unrecorded_attempts(entry["currentRetry"].number()));
    test
}
