//! One test's result in full, and its attachments.

use std::sync::LazyLock;

use faultline_analysis::trace;
use faultline_model::{Attempt, ContentId, Failure, LineKind, Outcome, RunId, TestId, TestResult};
use regex::Regex;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Error, Result, runs, settings};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ResultDetail {
    pub full_name: String,
    pub outcome: Outcome,
    pub result: TestResult,
    /// Whose code each line of each trace is: by attempt, then by failure, then by line.
    pub trace_lines: Vec<Vec<Vec<LineKind>>>,
}

impl App {
    /// For a run from before the test was renamed, this is the result under its earlier name.
    pub fn result(&self, run: RunId, test: TestId) -> Result<ResultDetail> {
        self.read(|store| {
            let project = runs::existing(store, run)?.project;
            let earlier =
                store.renames(project)?.into_iter().filter(|(_, current)| *current == test).map(|(earlier, _)| earlier);
            let result =
                [test].into_iter().chain(earlier).find_map(|test| store.result(run, test).transpose()).transpose()?;
            let mut result = result.ok_or_else(|| Error::no_such("test", format!("{test} in run {run}")))?;
            result.attempts.iter_mut().flat_map(|attempt| &mut attempt.failures).for_each(find_compared_values);
            let settings = settings::analysis(store, project)?;
            let annotate = |attempt: &Attempt| {
                attempt.failures.iter().map(|failure| trace::annotate(&failure.trace, &result, &settings)).collect()
            };
            let trace_lines = result.attempts.iter().map(annotate).collect();
            Ok(ResultDetail { full_name: result.full_name(), outcome: result.outcome(), trace_lines, result })
        })
    }

    pub fn attachment(&self, content: ContentId) -> Result<Vec<u8>> {
        self.read(|store| store.content(content, usize::MAX)?.ok_or_else(|| Error::no_such("attachment", content)))
    }
}

/// How assertion libraries word a comparison. Only those that say which side was expected.
static COMPARISONS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"(?is)expected: ?<(?<expected>.*?)>(?: but was|\. actual): ?<(?<actual>.*)>",
        r"(?s)expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]",
        r"(?im)^\s*expected(?: \w+)? ?: +(?<expected>.+)\n\s*(?:received(?: \w+)?|actual|but was|got) ?: +(?<actual>.+)",
        r"expected (?<actual>.+) to (?:deeply |strictly )?equal (?<expected>.+)",
    ]
    .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
});

/// Most formats give the two sides of a failed comparison only within its message.
fn find_compared_values(failure: &mut Failure) {
    if failure.expected.is_none()
        && failure.actual.is_none()
        && let Some(found) = COMPARISONS.iter().find_map(|wording| wording.captures(&failure.message))
    {
        (failure.expected, failure.actual) = (Some(found["expected"].into()), Some(found["actual"].into()));
    }
}

#[test]
fn compared_values_are_found_in_each_wording() {
    let sides = |message: &str| {
        let mut failure = Failure { message: message.into(), ..Failure::default() };
        find_compared_values(&mut failure);
        failure.expected.zip(failure.actual)
    };
    for message in [
        "total ==> expected: <12> but was: <13>",
        "Assert.AreEqual failed. Expected:<12>. Actual:<13>.",
        "expected [12] but found [13]",
        "expect(received).toBe(expected)\n\nExpected: 12\nReceived: 13",
        "  Expected: 12\n  But was:  13",
        "expected 13 to deeply equal 12",
    ] {
        assert_eq!(sides(message), Some(("12".into(), "13".into())), "{message}");
    }
    assert_eq!(sides("assert 12 == 13"), None);
}
