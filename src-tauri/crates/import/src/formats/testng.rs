//! TestNG's `testng-results.xml`.

use faultline_model::{Attempt, Failure, Parameter, Phase, Status, Step, TestResult};
use rustc_hash::{FxHashMap, FxHashSet};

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
                methods.push(read_method(&xml.fill(method)?, class.get("name"), groups, marks_retries));
            }
        }
        // Some versions list methods by name or by outcome. Times are in seconds, so ties are common.
        methods.sort_by_key(|method| (method.test.attempts[0].started_at, method.finished_at));
        tests.extend(join_methods(methods));
    }
    tests.sort_by_key(|test| test.attempts[0].started_at);
    Ok(tests)
}

struct Method {
    test: TestResult,
    finished_at: Option<faultline_model::Timestamp>,
    /// With the instance, which tells the products of a factory apart.
    signature: String,
    retry: Retry,
}

#[derive(Clone, Copy, PartialEq)]
enum Retry {
    No,
    Yes,
    /// A skip with an error of its own, from a version that does not mark retries.
    Perhaps,
}

fn read_method(method: &Element, class: &str, groups: &Groups, marks_retries: bool) -> Method {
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
    let retry = match method.get("retried") {
        "true" => Retry::Yes,
        _ if !marks_retries && status == Status::Skipped && error.as_ref().is_some_and(is_own_error) => Retry::Perhaps,
        _ => Retry::No,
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
    let finished_at = time::timestamp(method.get("finished-at"));
    Method { test, finished_at, signature: method.get("signature").to_owned(), retry }
}

/// Joins attempts, and makes configuration methods steps of the tests beside them.
fn join_methods(methods: Vec<Method>) -> Vec<TestResult> {
    let (configurations, methods): (Vec<_>, Vec<_>) = methods.into_iter().partition(|method| method.test.outside_tests);
    let first_test = methods.iter().filter_map(|method| method.test.attempts[0].started_at).min();
    let mut tests: Vec<TestResult> = Vec::new();
    let mut broken_setups = Vec::new();
    let mut reported = FxHashSet::default();
    for Method { mut test, .. } in configurations.into_iter().filter(|it| it.test.attempts[0].status == Status::Failed)
    {
        let phase = configuration_phase(&test, first_test);
        test.parameters.clear();
        test.attempts[0].failures.iter_mut().for_each(|failure| failure.phase = phase);
        if reported.insert((test.name.clone(), test.attempts[0].failures.first().map(|it| it.message.clone()))) {
            broken_setups.extend((phase == Phase::Setup).then(|| test.clone()));
            tests.push(test);
        }
    }
    let is_from_setup = |attempt: &Attempt| {
        let mut errors = broken_setups.iter().flat_map(|setup| &setup.attempts[0].failures);
        attempt.failures.first().is_none_or(|own| errors.any(|error| error.message == own.message))
    };
    // Attempts wait here for the last one of their test. Those of equal start may come in any order.
    let mut rows: FxHashMap<String, Vec<Method>> = FxHashMap::default();
    let mut order = Vec::new();
    for mut method in methods {
        let attempt = &mut method.test.attempts[0];
        if let Some(setup) = broken_setups.first()
            && attempt.status == Status::Skipped
            && method.retry != Retry::Yes
            && is_from_setup(attempt)
        {
            blame_setup(attempt, setup);
            method.retry = Retry::No;
        }
        // An object without a `toString` shows its address, which a retry may change.
        let values = method.test.parameters.iter().map(|it| {
            it.value
                .rsplit_once('@')
                .filter(|(_, at)| u32::from_str_radix(at, 16).is_ok())
                .map_or(it.value.as_str(), |(class, _)| class)
        });
        let key = text::join([method.test.name.as_str(), &method.signature].into_iter().chain(values), "\n");
        rows.entry(key)
            .or_insert_with_key(|key| {
                order.push(key.clone());
                Vec::new()
            })
            .push(method);
    }
    order.iter().filter_map(|key| rows.remove(key)).for_each(|row| join_attempts(row, &mut tests));
    tests
}

/// `methods` are the calls of one method with the same arguments: retries, or an `invocationCount`.
fn join_attempts(mut methods: Vec<Method>, tests: &mut Vec<TestResult>) {
    methods.sort_by_key(|method| (method.test.attempts[0].started_at, method.retry == Retry::No));
    let mut waiting: Vec<Method> = Vec::new();
    for mut method in methods {
        if method.retry == Retry::No {
            let retried = waiting.drain(..).flat_map(|earlier| earlier.test.attempts);
            method.test.attempts.splice(..0, retried.map(|attempt| Attempt { status: Status::Failed, ..attempt }));
            tests.push(method.test);
        } else {
            waiting.push(method);
        }
    }
    for Method { mut test, retry, .. } in waiting {
        if retry == Retry::Yes {
            test.attempts[0].status = Status::Failed;
            // The last attempt may be listed under other arguments, where a data provider makes them up.
            if let Some(last) =
                tests.last_mut().filter(|last| last.name == test.name && last.parameters == test.parameters)
            {
                last.attempts.insert(last.attempts.len() - 1, test.attempts.remove(0));
                continue;
            }
        }
        tests.push(test);
    }
}

/// The file does not say which annotation a configuration method has.
fn configuration_phase(method: &TestResult, first_test: Option<faultline_model::Timestamp>) -> Phase {
    let name = method.name.to_ascii_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if has_any(&["after", "tear", "clean", "close", "quit", "stop", "shutdown"]) {
        Phase::Teardown
    } else if has_any(&["before", "setup", "init", "start", "open", "launch"])
        || method.attempts[0].started_at <= first_test
    {
        Phase::Setup
    } else {
        Phase::Teardown
    }
}

fn blame_setup(skipped: &mut Attempt, setup: &TestResult) {
    let attempt = &setup.attempts[0];
    skipped.failures.clone_from(&attempt.failures);
    skipped.steps.push(Step {
        name: setup.name.clone(),
        status: Status::Failed,
        phase: Phase::Setup,
        duration_ms: attempt.duration_ms,
        ..Step::default()
    });
}
