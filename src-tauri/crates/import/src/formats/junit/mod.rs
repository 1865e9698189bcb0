//! JUnit XML, in the dialects of Ant, Surefire, Gradle, pytest, Jest, Playwright, PHPUnit, GoogleTest and others.
//!
//! Only `<testcase>` elements are counted. The totals in headers are often stale, or count something else.

mod case;
mod repeats;

use faultline_model::{Attempt, Log, Status, TestResult};

use self::repeats::Runner;
use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, failed, log};
use crate::syntax::failure::from_text;
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "JUnit XML",
    recognise: |head| match head.root.name() {
        "testsuites" | "testsuite" => true,
        "testrun" => head.mentions("<testcase"),
        _ => false,
    },
    reader: Reader::Xml(|xml, root, report| read_suite(xml, &root, &Suite::default(), report)),
};

/// A suite's tests wait for its end, where its log is, unless there are more than this.
const HELD_TESTS: usize = 20_000;
/// How much of a suite's log one failed test gets, and all of them together.
const SUITE_LOG: usize = 64 << 10;
const SUITE_LOG_COPIES: usize = 16 << 20;

#[derive(Default)]
struct Suite {
    /// With the suites around it.
    path: String,
    name: String,
    file: String,
    variant: Option<String>,
    runner: Runner,
}

fn read_suite(xml: &mut Xml, element: &Element, outer: &Suite, report: &mut Report) -> Parsed {
    let name = if element.name() == "testsuite" { element.get("name") } else { "" };
    let mut suite = Suite {
        path: text::suite_path([outer.path.as_str(), name]),
        name: name.to_owned(),
        file: text::first_of([element.get("file"), element.get("filepath"), &outer.file]).to_owned(),
        // Playwright puts the project where the host belongs.
        variant: (outer.runner == Runner::Playwright).then(|| text::unless_blank(element.get("hostname"))).flatten(),
        runner: Runner::of(element).unwrap_or(outer.runner),
    };
    report.saw_time(time::timestamp(element.get("timestamp")));
    let (first, mut tests, mut logs, mut errors) = (report.marks.len(), Vec::new(), Vec::new(), Vec::new());
    while let Some(child) = xml.next_in(element)? {
        match child.name() {
            "testcase" => read_case(&xml.fill(child)?, &suite, &mut tests, report),
            "properties" => {
                let properties = xml.fill(child)?;
                suite.runner = Runner::with_properties(element, &properties).unwrap_or(suite.runner);
                for property in properties.all("property") {
                    report.set_if_known(property.get("name"), property.get("value"));
                }
            }
            "system-out" => logs.push(log("suite stdout", xml.fill(child)?.text)),
            "system-err" => logs.push(log("suite stderr", xml.fill(child)?.text)),
            "error" | "failure" => errors.push(case::error(&xml.fill(child)?)),
            // A suite, or whatever else a runner wraps its tests in.
            name => {
                if name == "testsuite" {
                    tests.drain(..).try_for_each(|test| report.add(test))?;
                }
                read_suite(xml, &child, &suite, report)?;
            }
        }
        if tests.len() >= HELD_TESTS {
            tests.drain(..).try_for_each(|test| report.add(test))?;
        }
    }
    let failures = tests.iter().filter(|test| test.failed_attempt().is_some()).count() + errors.len();
    logs.iter_mut().for_each(|log| text::shorten(&mut log.text, SUITE_LOG.min(SUITE_LOG_COPIES / failures.max(1))));
    for mut test in repeats::merge(tests, suite.runner, element) {
        lend_logs(&mut test, &logs);
        report.add(test)?;
    }
    // A runner that dies before its first test may leave only a header and a log.
    let states_errors =
        || ["errors", "failures"].iter().any(|total| element.get(total).parse().is_ok_and(|it: u32| it > 0));
    if element.name() == "testsuite" && report.since(first).is_empty() && errors.is_empty() && states_errors() {
        errors.push(from_text(logs.last().map_or("", |log| &log.text)));
    }
    errors.into_iter().try_for_each(|error| {
        report.add_outside(&suite.path, "(suite)", Attempt { logs: logs.clone(), ..failed(error) })
    })
}

fn read_case(case: &Element, suite: &Suite, tests: &mut Vec<TestResult>, report: &mut Report) {
    tests.push(case::read(case, suite, report));
    case.all("testcase").for_each(|inner| read_case(inner, suite, tests, report));
}

/// Gradle and Bazel keep output only for a whole suite.
fn lend_logs(test: &mut TestResult, logs: &[Log]) {
    if let Some(attempt) = test.attempts.iter_mut().rfind(|attempt| attempt.status == Status::Failed)
        && attempt.logs.is_empty()
    {
        attempt.logs = logs.to_vec();
    }
}
