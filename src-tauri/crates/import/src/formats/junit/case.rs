//! One `<testcase>`.

use faultline_model::{Attempt, Failure, Phase, Status, TestResult};

use super::Suite;
use crate::formats::{go, mocha};
use crate::report::{Report, annotate, failed, log, result};
use crate::syntax::failure::{failure, from_console, remark};
use crate::syntax::xml::Element;
use crate::syntax::{text, time};

/// All that pytest says of a file that failed to load. The error is in the trace.
const COLLECTION_FAILURE: &str = "collection failure";

pub fn read(case: &Element, suite: &Suite, report: &mut Report) -> TestResult {
    let (name, class) = (case.get("name"), case.attribute("classname").unwrap_or_else(|| case.get("class")));
    // Reporters for Jest and Mocha repeat the title, or part of it, as the class.
    let is_title = class.is_empty() || name.ends_with(class) && (class.contains(' ') || name.contains(' '));
    let suite_name = match suite.name.as_str() {
        _ if !is_title => class,
        "undefined" | "pytest" | "Root Suite" => "",
        _ => &suite.path,
    };
    let attempt = Attempt { duration_ms: time::seconds(case.get("time")), ..Attempt::default() };
    let mut test = result(suite_name, name, attempt);
    test.variant.clone_from(&suite.variant);
    test.file = text::unless_blank(text::first_of([case.get("file"), &suite.file]));
    let last = &mut test.attempts[0];
    last.started_at = time::timestamp(case.get("timestamp"));
    last.status = stated_status(case);
    if !case.children.is_empty() {
        read_children(case, &mut test, report);
    }
    test.outside_tests = is_outside_tests(class, &test);
    if let Some(error) = test.attempts[0].failures.first_mut().filter(|error| error.message == COLLECTION_FAILURE) {
        let said = text::join(error.trace.lines().filter_map(|line| line.strip_prefix("E ")).map(str::trim), "\n");
        *error = failure("", text::first_of([&said, COLLECTION_FAILURE]), &error.trace);
    }
    test
}

/// Some runners say how a test ended only in an attribute.
fn stated_status(case: &Element) -> Status {
    let stated = [case.get("status"), case.get("result")];
    let any_of = |words: &[&str]| stated.iter().any(|said| words.iter().any(|word| said.eq_ignore_ascii_case(word)));
    if stated == ["", ""] {
        if case.get("ignored") == "true" { Status::Skipped } else { Status::Passed }
    } else if any_of(&["fail", "failed", "failure", "error", "errored", "broken", "timeout"]) {
        Status::Failed
    } else if any_of(&["notrun", "disabled", "skip", "skipped", "ignored", "pending", "suppressed", "untested"]) {
        Status::Skipped
    } else {
        Status::Passed
    }
}

fn read_children(case: &Element, test: &mut TestResult, report: &mut Report) {
    let mut own = test.attempts.remove(0);
    let (mut reruns, mut skip) = (Vec::new(), None);
    for child in &case.children {
        match child.name() {
            "failure" | "error" => own.failures.push(without_own_name(error(child), &test.name)),
            "skipped" => skip = Some(child),
            "flakyFailure" | "flakyError" => test.attempts.push(other_attempt(child, report)),
            "rerunFailure" | "rerunError" | "rerun" => reruns.push(other_attempt(child, report)),
            "properties" => child.all("property").for_each(|property| read_property(property, test, &mut own, report)),
            _ => {}
        }
    }
    read_output(case, &mut own, report);
    if !own.failures.is_empty() {
        own.status = Status::Failed;
    } else if let Some(skip) = skip {
        own.status = Status::Skipped;
        own.failures.extend(remark(text::first_of([skip.get("message"), &skip.text])));
    }
    if own.status == Status::Failed {
        test.attempts.extend(std::iter::once(own).chain(reruns));
    } else {
        test.attempts.extend(reruns.into_iter().chain([own]));
    }
}

/// PHPUnit opens the message with `Class::test`, which would keep equal errors of different tests apart.
fn without_own_name(mut error: Failure, name: &str) -> Failure {
    if let Some((first, rest)) = error.message.split_once('\n')
        && first.split_once("::").is_some_and(|(_, method)| !name.is_empty() && method.starts_with(name))
    {
        error = Failure { phase: error.phase, ..failure(&error.error_type, rest, &error.trace) };
    }
    error
}

fn other_attempt(element: &Element, report: &mut Report) -> Attempt {
    let mut attempt = failed(error(element));
    attempt.duration_ms = time::seconds(element.get("time"));
    attempt.started_at = time::timestamp(element.get("timestamp"));
    read_output(element, &mut attempt, report);
    attempt
}

pub fn error(element: &Element) -> Failure {
    let trace = text::first_of([element.text_of("stackTrace"), &element.text]);
    // Playwright's message is only its first line. The text has all of it, under a heading.
    if let Some((_, printed)) = trace
        .split_once("\n\n")
        .filter(|(heading, _)| heading.contains(" › ") && heading.contains("s:") && heading.lines().count() == 1)
    {
        return from_console(printed);
    }
    let mut message = element.get("message");
    let mut phase = Phase::Body;
    for (wrapper, wrapped) in
        [("failed on setup with \"", Phase::Setup), ("failed on teardown with \"", Phase::Teardown)]
    {
        if let Some(inner) = message.strip_prefix(wrapper) {
            (message, phase) = (inner.strip_suffix('"').unwrap_or(inner), wrapped);
        }
    }
    // These stand where a runner has nothing to say, and the text has the real ones.
    let is_filler = |said: &str| ["failed", "failure", "error"].iter().any(|filler| said.eq_ignore_ascii_case(filler));
    let message = if is_filler(message) && !trace.is_empty() { "" } else { message };
    if let Some(error) = message.is_empty().then(|| go::failure_in(trace)).flatten() {
        return error;
    }
    let error_type = Some(element.get("type")).filter(|said| *said == "Error" || !is_filler(said)).unwrap_or_default();
    Failure {
        phase,
        expected: text::unless_blank(element.text_of("expected")),
        actual: text::unless_blank(element.text_of("actual")),
        ..failure(error_type, message, trace)
    }
}

fn read_output(element: &Element, attempt: &mut Attempt, report: &mut Report) {
    for (tag, name) in [("system-out", "stdout"), ("system-err", "stderr")] {
        for output in element.all(tag) {
            let (mut kept, mut has_content) = (String::new(), false);
            for line in output.text.lines() {
                match line.trim().strip_prefix("[[ATTACHMENT|").and_then(|rest| rest.split(['|', ']']).next()) {
                    Some(path) => attempt.attachments.push(report.attach_source("", path)),
                    None => {
                        // pytest writes its headings even over no output.
                        has_content |= !line.trim().is_empty() && !line.contains("--- Captured ");
                        kept.extend([line, "\n"]);
                    }
                }
            }
            attempt.logs.extend(has_content.then(|| log(name, kept)));
        }
    }
}

fn read_property(property: &Element, test: &mut TestResult, attempt: &mut Attempt, report: &mut Report) {
    let (name, value) = (property.get("name"), text::first_of([property.get("value"), property.text.trim()]));
    if name.to_ascii_lowercase().contains("attachment") && !value.starts_with("http") {
        attempt.attachments.push(report.attach_source("", value));
    } else {
        annotate(test, name, value);
    }
}

/// Runners invent a test case to carry the failure of a file, a class or a hook.
fn is_outside_tests(class: &str, test: &TestResult) -> bool {
    test.failed_attempt().is_some_and(|(_, attempt)| {
        attempt.failures.iter().any(|failure| failure.message == COLLECTION_FAILURE)
            || class == "Test suite failed to run"
            || test.name.is_empty() && !class.is_empty()
            || mocha::hook_phase(&test.name).is_some()
    })
}
