//! Robot Framework's `output.xml`, from version 2 to 7.

use faultline_model::{Attempt, Failure, Phase, Status, Step, TestResult, Timestamp};

use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, annotate, failed, keep_only_failed, parameter};
use crate::syntax::failure::{failure, remark};
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{html, text, time};

pub const FORMAT: Format = Format {
    name: "Robot Framework XML",
    recognise: |head| head.root.name() == "robot" && head.root.attribute("generator").is_some(),
    reader: Reader::Xml(read),
};

/// Keywords and control structures.
#[rustfmt::skip]
const STEPS: [&str; 13] = [
    "kw", "for", "iter", "if", "branch", "try", "while", "group", "variable", "return", "break", "continue", "error",
];

/// Roughly how many bytes of keywords that passed are kept of one test. Loops make them endless.
const DETAIL: usize = 256 << 10;
const DETAIL_IN_LARGE_REPORT: usize = 4 << 10;
const FAILED_STEP_OUTPUT: usize = 64 << 10;

fn read(xml: &mut Xml, root: Element, report: &mut Report) -> Parsed {
    while let Some(child) = xml.next_in(&root)? {
        match child.name() {
            // Robot makes up a name for a root that has no source, from the files that it was given.
            "suite" if child.attribute("source").is_none() => read_suite(xml, &child, "", None, report)?,
            "suite" => read_suite(xml, &child, child.get("name"), None, report)?,
            "errors" => {
                let errors = xml.fill(child)?;
                // A file that cannot be parsed or imported is reported here and nowhere else.
                let errors: Vec<_> = errors.all("msg").filter(|message| message.get("level") == "ERROR").collect();
                report.warnings.extend(errors.first().map(|first| {
                    let line = first.text.lines().next().unwrap_or_default();
                    format!("Robot Framework logged errors outside tests ({}), such as: {line:.300}", errors.len())
                }));
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_suite(xml: &mut Xml, suite: &Element, path: &str, outer_setup: Option<&Step>, report: &mut Report) -> Parsed {
    let (first, mut failed_setup) = (report.marks.len(), None);
    while let Some(child) = xml.next_in(suite)? {
        let setup = failed_setup.as_ref().or(outer_setup);
        match child.name() {
            "suite" => read_suite(xml, &child, &text::suite_path([path, child.get("name")]), setup, report)?,
            "test" => {
                let mut test = read_test(xml, &child, setup, report)?;
                test.suite = text::first_of([path, suite.get("name")]).to_owned();
                test.file = text::unless_blank(suite.get("source"));
                report.add(test)?;
            }
            "kw" => {
                let mut keywords = Keywords::new(report);
                match keywords.step(xml, &child, Phase::Body)? {
                    Some(step) if step.status == Status::Passed => {}
                    Some(step) if step.phase == Phase::Teardown => {
                        // The tests were written before this ran, and may say that they passed.
                        let cause = Failure { phase: Phase::Teardown, ..failure("", &keywords.error, &keywords.trace) };
                        report.results.overrule(report.since(first), step.status, cause);
                    }
                    step => {
                        failed_setup = step;
                        failed_setup.iter_mut().for_each(keep_only_failed);
                    }
                }
            }
            "meta" | "metadata" => {
                let metadata = xml.fill(child)?;
                metadata.all("item").chain([&metadata]).for_each(|item| report.set(item.get("name"), &item.text));
            }
            "status" => report.saw_time(started_at(&child)),
            _ => {}
        }
    }
    Ok(())
}

fn read_test(xml: &mut Xml, element: &Element, failed_setup: Option<&Step>, report: &mut Report) -> Parsed<TestResult> {
    let mut test = TestResult { name: element.get("name").to_owned(), ..TestResult::default() };
    let (mut keywords, mut steps) = (Keywords::new(report), Vec::from_iter(failed_setup.cloned()));
    while let Some(child) = xml.next_in(element)? {
        if STEPS.contains(&child.name()) {
            steps.extend(keywords.step(xml, &child, Phase::Body)?);
            continue;
        }
        let child = xml.fill(child)?;
        match child.name() {
            "doc" => test.description = text::unless_blank(&child.text),
            "tag" | "tags" => {
                for tag in child.all("tag").chain([&child]).map(|tag| tag.text.trim()) {
                    match tag.split_once([':', '=']) {
                        Some((key, owner)) if key.eq_ignore_ascii_case("owner") => annotate(&mut test, key, owner),
                        _ => test.tags.extend(text::unless_blank(tag)),
                    }
                }
            }
            "status" => test.attempts = attempts(&child, &keywords.trace),
            _ => {}
        }
    }
    if let Some(last) = test.attempts.last_mut() {
        last.steps = steps;
    }
    Ok(test)
}

fn status(word: &str) -> Status {
    match word {
        "PASS" => Status::Passed,
        "FAIL" => Status::Failed,
        _ => Status::Skipped,
    }
}

fn started_at(status: &Element) -> Option<Timestamp> {
    time::timestamp(text::first_of([status.get("start"), status.get("starttime")]))
}

fn duration(status: &Element) -> u32 {
    match status.attribute("elapsed") {
        Some(elapsed) => time::seconds(elapsed),
        None => time::between(started_at(status), time::timestamp(status.get("endtime"))),
    }
}

/// `rebot --merge` writes the earlier attempts into the message, latest first.
fn attempts(element: &Element, trace: &str) -> Vec<Attempt> {
    let message = element.text.strip_prefix("*HTML*").map_or_else(|| element.text.clone(), |it| html::fragment(it).0);
    let mut parts = message.split("Old status:").take(if message.contains("re-executed") { usize::MAX } else { 1 });
    let after = |part: &str, label| part.split_once(label).map_or("", |(_, rest)| rest).to_owned();
    let own = parts.next().unwrap_or_default();
    let own = if own.contains("New status:") { after(own, "New message:") } else { message.clone() };
    let status = status(element.get("status"));
    let last = Attempt {
        status,
        started_at: started_at(element),
        duration_ms: duration(element),

        failures: match status {
            Status::Passed => Vec::new(),
            Status::Skipped => remark(&own).into_iter().collect(),
            Status::Failed => failures(&own, trace),
        },
        ..Attempt::default()
    };
    let earlier = parts.filter(|part| part.trim_start().starts_with("FAIL"));
    let earlier = earlier
        .map(|part| Attempt { failures: failures(&after(part, "Old message:"), ""), ..failed(Failure::default()) });
    let mut attempts: Vec<Attempt> = std::iter::once(last).chain(earlier).collect();
    attempts.reverse();
    attempts.iter_mut().skip(1).for_each(|later| later.separate_launch = true);
    attempts
}

/// Splits `X\n\nAlso teardown failed:\nY` and takes the heading off `Setup failed:\nX`.
fn failures(message: &str, trace: &str) -> Vec<Failure> {
    let mut trace = Some(trace);
    let one = |part: &str| {
        let (heading, rest) = part.trim().split_once(":\n").unwrap_or_default();
        let (phase, message) = match heading.to_ascii_lowercase() {
            heading if heading.ends_with("setup failed") => (Phase::Setup, rest),
            heading if heading.contains("teardown") && heading.ends_with("failed") => (Phase::Teardown, rest),
            _ => (Phase::Body, part),
        };
        Failure { phase, ..failure("", message, trace.take().unwrap_or_default()) }
    };
    message.split("\n\nAlso ").map(one).collect()
}

/// Reads the keywords of one test, or of one suite's set-up or teardown.
struct Keywords<'r, 'a> {
    report: &'r mut Report<'a>,
    detail_left: usize,
    /// Of the first keyword that failed and was not caught.
    error: String,
    trace: String,
}

impl<'r, 'a> Keywords<'r, 'a> {
    fn new(report: &'r mut Report<'a>) -> Self {
        let detail_left = if report.results.is_on_disk() { DETAIL_IN_LARGE_REPORT } else { DETAIL };
        Self { report, detail_left, error: String::new(), trace: String::new() }
    }

    /// `None` for a step that was not run.
    fn step(&mut self, xml: &mut Xml, element: &Element, outer: Phase) -> Parsed<Option<Step>> {
        let kind = text::first_of([element.get("type"), element.name()]).to_ascii_uppercase();
        let (name, phase) = match kind.as_str() {
            "SETUP" => (element.get("name").to_owned(), Phase::Setup),
            "TEARDOWN" => (element.get("name").to_owned(), Phase::Teardown),
            "KW" | "KEYWORD" => (element.get("name").to_owned(), outer),
            _ => (text::join([&kind, element.get("condition"), element.get("name")], " "), outer),
        };
        let mut step = Step { name, phase, ..Step::default() };
        let (had_failed, mut ran, mut left_out) = (!self.error.is_empty(), true, 0);
        while let Some(child) = xml.next_in(element)? {
            if STEPS.contains(&child.name()) {
                match self.step(xml, &child, phase)? {
                    Some(inner) if self.detail_left == 0 && inner.status == Status::Passed => left_out += 1,
                    inner => step.steps.extend(inner),
                }
                continue;
            }
            match child.name() {
                "arg" | "arguments" => {
                    let child = xml.fill(child)?;
                    let values = child.all("arg").chain([&child]).filter(|it| it.name() == "arg");
                    step.parameters.extend(values.map(|argument| parameter("", &argument.text)));
                }
                "msg" => self.message(&xml.fill(child)?, &mut step, had_failed),
                "status" => {
                    ran = !child.get("status").starts_with("NOT");
                    (step.status, step.duration_ms) = (status(child.get("status")), duration(&child));
                    if self.error.is_empty() && step.status != Status::Passed {
                        self.error = xml.fill(child)?.text;
                    }
                }
                _ => {}
            }
        }
        if step.status == Status::Passed && !had_failed {
            self.error.clear();
            self.trace.clear();
        }
        let room = if step.status == Status::Passed { self.detail_left.max(200) } else { FAILED_STEP_OUTPUT };
        text::shorten(&mut step.output, room);
        if left_out > 0 {
            text::push_line(&mut step.output, &format!("[… {left_out} keywords that passed are left out …]"));
        }
        self.detail_left = self.detail_left.saturating_sub(size_of::<Step>() + step.output.len());
        Ok(ran.then_some(step))
    }

    fn message(&mut self, message: &Element, step: &mut Step, had_failed: bool) {
        let (text, images) = match message.get("html") {
            "yes" | "true" => html::fragment(&message.text),
            _ => (message.text.clone(), Vec::new()),
        };
        step.attachments.extend(images.iter().map(|source| self.report.attach_source("", source)));
        match message.get("level") {
            "TRACE" => return,
            "FAIL" if !had_failed => self.error.clone_from(&text),
            "DEBUG" if !had_failed && text.starts_with("Traceback") => return self.trace = text,
            _ => {}
        }
        text::push_line(&mut step.output, text.trim_end());
    }
}
