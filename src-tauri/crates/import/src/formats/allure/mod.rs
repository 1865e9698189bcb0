//! Allure: the results that adapters write, and the reports that are generated from them.

mod launches;
pub mod report;
pub mod results;
pub mod version1;

use faultline_model::{Attachment, Attempt, Failure, Link, Parameter, Phase, Status, Step, TestResult};

use crate::report::annotate;
use crate::syntax::failure::failure;
use crate::syntax::json::Json;
use crate::syntax::{text, time};

/// Turns a JSON description of an attachment into one.
type Attach<'a> = &'a mut dyn FnMut(&Json) -> Attachment;

/// Labels that say where a test ran or how it is filed, which the suite already does.
const PLACE_LABELS: [&str; 12] = [
    "host",
    "thread",
    "language",
    "framework",
    "package",
    "testClass",
    "testMethod",
    "parentSuite",
    "suite",
    "subSuite",
    "resultFormat",
    "titlePath",
];
const VARIANT_NAMES: [&str; 6] = ["project", "browser", "browser_name", "browsername", "device", "devicename"];

/// An adapter leaves the status out, or writes `unknown`, where a test never ended.
fn status(word: &str) -> Status {
    match word.to_ascii_lowercase().as_str() {
        "passed" => Status::Passed,
        "failed" | "broken" => Status::Failed,
        _ => Status::Skipped,
    }
}

/// Results, and the reports of Allure 2 and 3, each name these fields in their own way.
fn error(node: &Json) -> Option<Failure> {
    let details = node["statusDetails"].or(&node["error"]).or(node);
    let (message, trace) = (details["message"].or(&node["statusMessage"]), details["trace"].or(&node["statusTrace"]));
    (!text::first_of([message.str(), trace.str()]).is_empty()).then(|| Failure {
        expected: text::unless_blank(&details["expected"].shown()),
        actual: text::unless_blank(&details["actual"].shown()),
        ..failure("", message.str(), trace.str())
    })
}

fn duration(node: &Json) -> u32 {
    let time = node["time"].or(node);
    match (time["start"].number(), time["stop"].number()) {
        (Some(start), Some(stop)) => time::millis(stop - start),
        _ => time["duration"].millis(),
    }
}

fn parameters<'a>(node: &'a Json) -> impl Iterator<Item = (Parameter, &'a Json<'a>)> {
    node["parameters"].list().iter().map(|json| {
        let is_secret =
            matches!(json["mode"].str(), "masked" | "hidden") || json["masked"].is_true() || json["hidden"].is_true();
        let value = if is_secret { "******".to_owned() } else { json["value"].shown() };
        (Parameter { name: json["name"].shown(), value }, json)
    })
}

/// The steps and attachments directly inside `node`. Allure 3's report lists attachments among the steps.
fn contents(node: &Json, phase: Phase, attach: Attach) -> (Vec<Step>, Vec<Attachment>) {
    let (mut steps, mut attachments) = (Vec::new(), Vec::new());
    for inner in node["steps"].list() {
        match inner["type"].str() {
            "attachment" => attachments.push(attach(&inner["link"])),
            _ => steps.push(step(inner, phase, attach)),
        }
    }
    attachments.extend(node["attachments"].list().iter().filter(|it| !it["link"].exists()).map(attach));
    (steps, attachments)
}

fn step(node: &Json, phase: Phase, attach: Attach) -> Step {
    let (steps, attachments) = contents(node, phase, attach);
    Step {
        name: node["name"].shown(),
        status: if node["status"].exists() { status(node["status"].str()) } else { Status::Passed },
        phase,
        duration_ms: duration(node),
        parameters: parameters(node).map(|(parameter, _)| parameter).collect(),
        output: error(node).map(|it| text::join([it.error_type.as_str(), &it.message], ": ")).unwrap_or_default(),
        attachments,
        steps,
    }
}

/// A set-up or teardown.
#[derive(Clone)]
struct Fixture {
    step: Step,
    failure: Option<Failure>,
}

fn fixtures(list: &Json, phase: Phase, attach: Attach) -> Vec<Fixture> {
    let fixture = |node: &Json| {
        let step = step(node, phase, attach);
        let failure = (step.status == Status::Failed).then(|| Failure { phase, ..error(node).unwrap_or_default() });
        Fixture { step, failure }
    };
    // pytest lists a finaliser with no status for each fixture.
    list.list().iter().filter(|node| node["status"].exists() || !node["steps"].list().is_empty()).map(fixture).collect()
}

fn add_fixture(attempt: &mut Attempt, Fixture { step, failure }: Fixture) {
    let phase = step.phase;
    let setups = attempt.steps.iter().take_while(|step| step.phase == Phase::Setup).count();
    attempt.steps.insert(if phase == Phase::Setup { setups } else { attempt.steps.len() }, step);
    let Some(failure) = failure.filter(|_| attempt.status != Status::Passed) else { return };
    match attempt
        .failures
        .iter_mut()
        .find(|own| own.message == failure.message || failure.message.is_empty() && phase == Phase::Setup)
    {
        Some(same) => same.phase = phase,
        None if phase == Phase::Setup && attempt.status == Status::Skipped => attempt.failures = vec![failure],
        None => attempt.failures.push(failure),
    }
}

/// One attempt at a test.
fn test(node: &Json, attach: Attach) -> TestResult {
    let status = status(node["status"].str());
    let (steps, attachments) = contents(node["testStage"].or(node), Phase::Body, attach);
    let attempt = Attempt {
        status,
        started_at: node["time"].or(node)["start"].timestamp(),
        duration_ms: duration(node),
        failures: error(node).filter(|_| status != Status::Passed).into_iter().collect(),
        steps,
        attachments,
        ..Attempt::default()
    };
    let link = |link: &Json| Link {
        name: text::first_of([link["name"].str(), link["url"].str()]).to_owned(),
        url: link["url"].shown(),
    };
    let mut test = TestResult {
        name: text::first_of([node["name"].str(), node["fullName"].str()]).to_owned(),
        attempts: vec![attempt],
        description: text::unless_blank(node["description"].str()),
        links: node["links"].list().iter().map(link).filter(|link| !link.url.is_empty()).collect(),
        ..TestResult::default()
    };
    let labels = node["labels"].list().iter().map(|label| (label["name"].str(), label["value"].str()));
    apply_labels(&mut test, &labels.collect::<Vec<_>>(), node["fullName"].str());
    for (parameter, json) in parameters(node) {
        apply_parameter(&mut test, parameter, json["excluded"].is_true());
    }
    test
}

fn apply_labels(test: &mut TestResult, labels: &[(&str, &str)], full_name: &str) {
    let label = |name: &str| labels.iter().find(|label| label.0 == name).map_or("", |label| label.1);
    let (place, method) = match full_name.rsplit_once('#').or_else(|| full_name.rsplit_once('.')) {
        Some((place, method)) if !full_name.contains([' ', ':']) => (place, method),
        _ => ("", label("testMethod")),
    };
    test.suite = match text::first_of([label("testClass"), place]) {
        "" => text::suite_path(["parentSuite", "suite", "subSuite"].map(label)),
        class => class.to_owned(),
    };
    if test.suite.is_empty() {
        text::first_of([label("feature"), label("package")]).clone_into(&mut test.suite);
    }
    if !method.is_empty() && !test.name.starts_with(method) {
        test.attributes.insert("method".to_owned(), method.to_owned());
    }
    for &(name, value) in labels
        .iter()
        .filter(|(name, value)| !value.is_empty() && !name.starts_with('_') && !PLACE_LABELS.contains(name))
    {
        annotate(test, name, value);
    }
}

fn apply_parameter(test: &mut TestResult, parameter: Parameter, excluded: bool) {
    let bare = parameter.value.trim_matches(['\'', '"']);
    // pytest's `name[id]` is unique already.
    let is_shown = test.name.ends_with(']') && !test.name.contains(" [") || test.name.contains(bare) && bare.len() > 3;
    if VARIANT_NAMES.iter().any(|name| parameter.name.eq_ignore_ascii_case(name)) && !is_shown && !excluded {
        // Playwright's adapter files the test under its project as well.
        if let Some(rest) = test.suite.strip_prefix(&format!("{bare}{}", faultline_model::NAME_SEPARATOR)) {
            test.suite = rest.to_owned();
        }
        test.variant = text::unless_blank(bare);
    } else if excluded || is_shown {
        test.attributes.insert(parameter.name, parameter.value);
    } else {
        test.parameters.push(parameter);
    }
}
