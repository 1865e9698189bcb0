//! NUnit 2 and 3, as also written by Unity and Pester.

use faultline_model::{Attempt, Failure, Phase, Status, TestResult};

use super::{cause, split_class, without_class};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::{Report, annotate, failed, log, result};
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "NUnit XML",
    recognise: |head| match head.root.name() {
        "test-run" | "test-results" => true,
        "test-suite" => head.root.attribute("type").is_some(),
        _ => false,
    },
    reader: Reader::Xml(|xml, root, report| {
        let version_2 = format!("{} {}", root.get("date"), root.get("time"));
        report.saw_time(time::timestamp(root.attribute("start-time").unwrap_or(&version_2)));
        read_suite(xml, &root, &TestResult::default(), report)
    }),
};

/// `outer` holds what the suites around it pass on to their tests.
fn read_suite(xml: &mut Xml, suite: &Element, outer: &TestResult, report: &mut Report) -> Parsed {
    let (first, mut inherited, mut error) = (report.marks.len(), outer.clone(), None);
    if suite.get("type") == "TestFixture" {
        suite.get("fullname").clone_into(&mut inherited.suite);
    }
    while let Some(child) = xml.next_in(suite)? {
        match child.name() {
            "test-suite" | "results" => read_suite(xml, &child, &inherited, report)?,
            "test-case" => report.add(test(&xml.fill(child)?, &inherited, report))?,
            "properties" | "categories" => read_properties(&xml.fill(child)?, &mut inherited),
            "failure" => error = failure(&xml.fill(child)?),
            _ => {}
        }
    }
    // A suite fails with its tests, and a failed set-up is copied to each of them.
    let is_own = match suite.get("site") {
        "TearDown" => true,
        "Child" | "Parent" => false,
        _ => !report.marks[first..].iter().any(|mark| mark.failed) && status(suite) == Status::Failed,
    };
    match error.filter(|_| is_own) {
        Some(error) => {
            report.add_outside(text::first_of([suite.get("fullname"), suite.get("name")]), "(suite)", failed(error))
        }
        None => Ok(()),
    }
}

fn status(element: &Element) -> Status {
    let is = |name, value: &str| element.get(name).eq_ignore_ascii_case(value);
    match element.get("result").split([':', '(']).next().unwrap_or_default() {
        "Failed" | "Failure" | "Error" | "Cancelled" => Status::Failed,
        "Passed" | "Success" | "Warning" => Status::Passed,
        "" if is("executed", "false") => Status::Skipped,
        "" if is("success", "false") => Status::Failed,
        "" => Status::Passed,
        _ => Status::Skipped,
    }
}

fn failure(element: &Element) -> Option<Failure> {
    let message = element.text_of("message");
    let headings = [("OneTimeSetUp:", Phase::Setup), ("SetUp :", Phase::Setup), ("TearDown :", Phase::Teardown)];
    let headed = headings.into_iter().find_map(|(heading, phase)| Some((message.strip_prefix(heading)?, phase)));
    let (message, phase) = headed.unwrap_or((message, Phase::Body));
    cause(Status::Failed, "", message, element.text_of("stack-trace")).map(|error| Failure { phase, ..error })
}

fn read_properties(list: &Element, test: &mut TestResult) {
    for item in &list.children {
        match (item.name(), item.get("name")) {
            ("category", name) => annotate(test, "category", name),
            (_, name) if name.starts_with('_') => {}
            (_, name) => annotate(test, name, item.get("value")),
        }
    }
}

fn test(case: &Element, inherited: &TestResult, report: &Report) -> TestResult {
    let status = status(case);
    let attachment = |it: &Element| report.files.attachment(it.text_of("description"), "", it.text_of("filePath"));
    let error = match status {
        Status::Failed if case.child("failure").exists() => failure(case.child("failure")),
        _ => cause(status, "", case.child("reason").text_of("message"), ""),
    };
    let attempt = Attempt {
        status,
        started_at: time::timestamp(case.get("start-time")),
        duration_ms: time::seconds(text::first_of([case.get("duration"), case.get("time")])),
        failures: error.into_iter().collect(),
        logs: vec![log("output", case.text_of("output"))],
        attachments: case.child("attachments").all("attachment").map(attachment).collect(),
        ..Attempt::default()
    };
    // The fixture's name has its arguments, which the class lacks. Version 2 has only a full name.
    let (class, name) = match text::first_of([&inherited.suite, case.get("classname")]) {
        "" => split_class(case.get("name")),
        class => (class, without_class(case.get("name"), class)),
    };
    let own = result(class, name, attempt);
    let mut test = TestResult { suite: own.suite, name: own.name, attempts: own.attempts, ..inherited.clone() };
    test.description = text::unless_blank(case.get("description"));
    ["properties", "categories"].into_iter().for_each(|list| read_properties(case.child(list), &mut test));
    test
}
