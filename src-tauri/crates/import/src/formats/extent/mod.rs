//! ExtentReports. Its pages and its JSON hold the same tree of nodes.
//!
//! A listed node is a test, and the nodes under it are steps. In a BDD report it is a feature, and its scenarios and
//! the rows of its outlines are the tests.

pub mod html;
pub mod json;

use faultline_model::{Attempt, Failure, Status, Step, TestResult, Timestamp};

use crate::error::Parsed;
use crate::report::{Report, result};
use crate::syntax::failure::from_text;
use crate::syntax::text;

#[derive(Default)]
struct Node {
    kind: Kind,
    name: String,
    status: Status,
    started_at: Option<Timestamp>,
    duration_ms: u32,
    description: Option<String>,
    tags: Vec<String>,
    author: Option<String>,
    device: Option<String>,
    /// Each with its status, and its text as the output.
    logs: Vec<Step>,
    attachments: Vec<faultline_model::Attachment>,
    children: Vec<Node>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Plain,
    Feature,
    /// Or an outline, or a rule.
    Scenario,
    Background,
}

fn status(word: &str) -> Option<Status> {
    match word.to_ascii_lowercase().as_str() {
        "pass" | "info" | "warning" | "debug" => Some(Status::Passed),
        "fail" | "fatal" | "error" => Some(Status::Failed),
        "skip" | "unknown" => Some(Status::Skipped),
        _ => None,
    }
}

fn add(node: Node, suite: &str, report: &mut Report) -> Parsed {
    report.saw_time(node.started_at);
    if node.kind == Kind::Feature || node.children.iter().any(|child| child.kind == Kind::Scenario) {
        let suite = if node.kind == Kind::Feature { &node.name } else { suite };
        return node.children.into_iter().try_for_each(|mut child| {
            child.tags.extend_from_slice(&node.tags);
            add(child, suite, report)
        });
    }
    if node.kind == Kind::Background && node.status != Status::Failed {
        return Ok(());
    }
    let (kind, started_at, tags) = (node.kind, node.started_at, node.tags.clone());
    let (description, owner, variant) = (node.description.clone(), node.author.clone(), node.device.clone());
    let Step { name, status, duration_ms, attachments, steps, .. } = step(node);
    let failures = cause(&steps, status).into_iter().collect();
    let attempt = Attempt { status, started_at, duration_ms, failures, steps, attachments, ..Attempt::default() };
    let outside_tests = kind == Kind::Background;
    report.add(TestResult { outside_tests, description, owner, variant, tags, ..result(suite, name, attempt) })
}

fn step(node: Node) -> Step {
    let named =
        |log: Step| Step { name: log.output.lines().next().unwrap_or("log").chars().take(200).collect(), ..log };
    let logs = node.logs.into_iter().filter(|log| !log.output.is_empty() || !log.attachments.is_empty()).map(named);
    Step {
        name: node.name,
        status: node.status,
        duration_ms: node.duration_ms,
        attachments: node.attachments,
        steps: logs.chain(node.children.into_iter().map(step)).collect(),
        ..Step::default()
    }
}

/// Tests log several lines on failing, most of them like "Test failed". The one with an error in it is the cause.
fn cause(steps: &[Step], status: Status) -> Option<Failure> {
    fn collect<'a>(steps: &'a [Step], status: Status, said: &mut Vec<&'a str>) {
        for step in steps.iter().filter(|step| step.status == status) {
            collect(&step.steps, status, said);
            said.push(text::first_of([&step.output, &step.name]));
        }
    }
    let mut said = Vec::new();
    collect(steps, status, &mut said);
    let weight = |text: &&str| (text.contains("\tat "), text.contains("Exception") || text.contains("Error"));
    let heaviest = said.iter().map(weight).max().filter(|_| status != Status::Passed)?;
    let mut equals = said.into_iter().filter(|text| weight(text) == heaviest);
    if heaviest == (false, false) { equals.max_by_key(|text| text.len()) } else { equals.next() }.map(from_text)
}
