//! TestNG's `testng-results.xml`.

mod calls;

use faultline_model::{Attempt, Failure, Parameter, Status, TestResult};
use rustc_hash::{FxHashMap, FxHashSet};

use self::calls::{Call, Retried};
use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, log, result};
use crate::syntax::failure::failure;
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format =
    Format { name: "TestNG XML", recognise: |head| head.root.name() == "testng-results", reader: Reader::Xml(read) };

/// The groups of each class and method.
type Groups = FxHashMap<(String, String), Vec<String>>;

fn read(xml: &mut Xml, root: Element, report: &mut Report) -> Parsed {
    // From version 7 a retried attempt is marked. Before, it has to be told from a skip by what follows.
    let marks_retries = root.attribute("retried").is_some();
    while let Some(suite) = xml.next_in(&root)? {
        if suite.name() != "suite" {
            continue;
        }
        report.saw_time(time::timestamp(suite.get("started-at")));
        let (mut groups, mut blocks) = (Groups::default(), Vec::new());
        while let Some(child) = xml.next_in(&suite)? {
            match child.name() {
                "groups" => groups = read_groups(&xml.fill(child)?),
                "test" => blocks.push((child.get("name").to_owned(), read_block(xml, &child, &groups, marks_retries)?)),
                _ => {}
            }
        }
        name_variants(&mut blocks);
        blocks.into_iter().flat_map(|(_, tests)| tests).try_for_each(|test| report.add(test))?;
    }
    Ok(())
}

fn read_groups(element: &Element) -> Groups {
    let mut groups = Groups::default();
    for group in element.all("group") {
        for method in group.all("method") {
            let key = (method.get("class").to_owned(), method.get("name").to_owned());
            groups.entry(key).or_default().push(group.get("name").to_owned());
        }
    }
    groups
}

/// A class that runs in several `<test>` blocks does so once for each browser or the like.
fn name_variants(blocks: &mut [(String, Vec<TestResult>)]) {
    let mut blocks_of: FxHashMap<(String, String), FxHashSet<usize>> = FxHashMap::default();
    for (place, (_, tests)) in blocks.iter().enumerate().filter(|_| blocks.len() > 1) {
        for test in tests {
            blocks_of.entry((test.suite.clone(), test.name.clone())).or_default().insert(place);
        }
    }
    for (name, tests) in blocks.iter_mut().filter(|_| !blocks_of.is_empty()) {
        for test in tests.iter_mut().filter(|test| blocks_of[&(test.suite.clone(), test.name.clone())].len() > 1) {
            test.variant = text::unless_blank(name);
        }
    }
}

/// The results of one `<test>`, in the order they ran.
fn read_block(xml: &mut Xml, block: &Element, groups: &Groups, marks_retries: bool) -> Parsed<Vec<TestResult>> {
    let mut tests = Vec::new();
    while let Some(class) = xml.next_in(block)? {
        let mut methods = Vec::new();
        while let Some(method) = xml.next_in(&class)? {
            if method.name() == "test-method" {
                methods.push(read_call(&xml.fill(method)?, class.get("name"), groups, marks_retries));
            }
        }
        tests.extend(calls::into_tests(methods));
    }
    tests.sort_by_key(|test| test.attempts[0].started_at);
    Ok(tests)
}

fn read_call(method: &Element, class: &str, groups: &Groups, marks_retries: bool) -> Call {
    let exception = method.child("exception");
    let trace = text::first_of([exception.text_of("full-stacktrace"), exception.text_of("short-stacktrace")]);
    let error = exception.exists().then(|| failure(exception.get("class"), exception.text_of("message"), trace));
    let status = match method.get("status") {
        "PASS" => Status::Passed,
        "SKIP" | "IGNORED" => Status::Skipped,
        _ => Status::Failed,
    };
    let is_own_error = |error: &Failure| {
        !error.error_type.ends_with("SkipException") && !error.message.contains("depends on not successfully finished")
    };
    let retried = match method.get("retried") {
        "true" => Retried::Yes,
        _ if !marks_retries && status == Status::Skipped && error.as_ref().is_some_and(is_own_error) => {
            Retried::Perhaps
        }
        _ => Retried::No,
    };
    let lines = method.child("reporter-output").all("line").map(|line| line.text.trim());
    let attempt = Attempt {
        status,
        started_at: time::timestamp(method.get("started-at")),
        duration_ms: time::number(method.get("duration-ms")).map_or(0, time::millis),
        // A test that expects an exception passes with it.
        failures: error.into_iter().filter(|_| status != Status::Passed).collect(),
        logs: vec![log("log", text::join(lines, "\n"))],
        ..Attempt::default()
    };
    let value = |param: &Element| {
        if param.child("value").get("is-null") == "true" { "null" } else { param.text_of("value") }.to_owned()
    };
    let test = TestResult {
        parameters: method
            .child("params")
            .all("param")
            .map(|param| Parameter { name: String::new(), value: value(param) })
            .collect(),
        outside_tests: method.get("is-config") == "true",
        description: text::unless_blank(method.get("description")),
        tags: groups.get(&(class.to_owned(), method.get("name").to_owned())).cloned().unwrap_or_default(),
        attributes: (text::unless_blank(method.get("depends-on-methods")).into_iter())
            .map(|methods| ("depends on".to_owned(), methods))
            .collect(),
        ..result(class, method.get("name"), attempt)
    };
    Call { test, signature: method.get("signature").to_owned(), retried }
}
