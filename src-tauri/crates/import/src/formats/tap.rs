//! The Test Anything Protocol, versions 12 to 14. A point that has subtests is their suite, and is not counted.

use std::io::BufRead;

use faultline_model::{Attempt, Failure, Phase, Status, TestResult};
use serde_json::Value;

use super::{Format, Head, Reader};
use crate::error::{Parsed, broken};
use crate::limits;
use crate::report::{Report, failed, log, result};
use crate::syntax::failure::{failure, from_text, remark};
use crate::syntax::{lines, text, time};

pub const FORMAT: Format = Format { name: "TAP", recognise, reader: Reader::Lines(read) };

fn recognise(head: &Head) -> bool {
    let mut lines = head.text.lines();
    let starts_with_point =
        head.text.trim_start().lines().next().is_some_and(|line| point(line).is_some() && !line.contains('\t'));
    !head.is_markup()
        && (lines.clone().take(50).any(|line| line.starts_with("TAP version "))
            || starts_with_point && lines.clone().filter_map(point).count() > 1
            || lines.clone().any(|line| plan(line).is_some())
                && lines.any(|line| point(line).is_some() || line.starts_with("Bail out!")))
}

/// Whether it is `ok`, and what follows its number.
fn point(line: &str) -> Option<(bool, &str)> {
    let (ok, rest) = line.strip_prefix("not ").map_or((true, line), |rest| (false, rest));
    let rest = rest.strip_prefix("ok").filter(|rest| rest.is_empty() || rest.starts_with(' '))?.trim_start();
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.is_empty() || after_number.starts_with(' ') { after_number.trim_start() } else { rest };
    Some((ok, rest.strip_prefix('-').unwrap_or(rest).trim_start()))
}

fn plan(line: &str) -> Option<usize> {
    line.strip_prefix("1..")?.split([' ', '#']).next()?.parse().ok()
}

#[derive(Default)]
struct Point {
    ok: bool,
    text: String,
    indent: usize,
    yaml: String,
    /// The comments before it and after it.
    before: String,
    after: String,
    subtests: Vec<Point>,
}

#[derive(Default)]
struct Stream {
    /// Subtests wait here until their parent's point, which follows them.
    points: Vec<Point>,
    comments: String,
    /// The indentation of the YAML block that is open.
    yaml: Option<usize>,
    planned: Option<usize>,
    bailed_out: Option<String>,
    /// tape names a test in a comment, and makes each assertion a point.
    is_tape: bool,
}

fn read(source: &mut dyn BufRead, report: &mut Report) -> Parsed {
    let mut stream = Stream::default();
    lines::each(source, |line, _| stream.take(line.trim_end()))?;
    if let Some(last) = stream.points.last_mut() {
        last.after = stream.comments;
    }
    let mut heading = "";
    for (index, point) in stream.points.iter().enumerate() {
        heading = point.before.lines().last().filter(|_| stream.is_tape).unwrap_or(heading);
        add(point, index + 1, heading, None, report)?;
    }
    let ran = stream.points.iter().filter(|point| point.indent == 0).count();
    let cause = match (stream.bailed_out, stream.planned) {
        (Some(line), _) => line,
        (None, Some(planned)) if ran < planned => format!("Only {ran} of the {planned} planned tests ran."),
        (None, None) if ran > 0 => {
            report.warnings.push("it has no plan line such as 1..5, so it may be cut off".to_owned());
            return Ok(());
        }
        _ => return Ok(()),
    };
    report.add_outside("", "(outside any test)", failed(remark(&cause).unwrap_or_default()))
}

impl Stream {
    fn take(&mut self, line: &str) -> Parsed {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        if let (Some(block), Some(last)) = (self.yaml, self.points.last_mut()) {
            if content.is_empty() || indent > block || indent == block && content != "..." {
                last.yaml.extend([line.get(block..).unwrap_or_default(), "\n"]);
                return Ok(());
            }
            self.yaml = None;
        }
        if let Some((ok, text)) = point(content) {
            if indent > 4 * limits::NESTING
                || self.points.last().is_some_and(|last| indent < last.indent && depth(last) >= limits::STEP_NESTING)
            {
                return broken(format!("its subtests nest deeper than the limit of {}", limits::STEP_NESTING));
            }
            let before = std::mem::take(&mut self.comments);
            if let Some(last) = self.points.last_mut() {
                last.after.clone_from(&before);
            }
            let subtests = self.points.iter().rev().take_while(|inner| inner.indent > indent).count();
            let subtests = self.points.split_off(self.points.len() - subtests);
            self.points.push(Point { ok, text: text.to_owned(), indent, before, subtests, ..Point::default() });
        } else if content == "---" && indent > 0 && !self.points.is_empty() {
            self.yaml = Some(indent);
        } else if let Some(planned) = plan(line) {
            self.planned = Some(self.planned.unwrap_or(0).saturating_add(planned));
        } else if content.starts_with("Bail out!") {
            self.bailed_out = Some(content.to_owned());
        } else if let Some(comment) = content.strip_prefix('#').filter(|comment| !comment.starts_with(" Subtest")) {
            self.is_tape |= comment.starts_with(" pass  ");
            self.comments.extend([comment.strip_prefix(' ').unwrap_or(comment), "\n"]);
        }
        Ok(())
    }
}

fn depth(point: &Point) -> usize {
    point.subtests.iter().map(depth).max().map_or(0, |inner| inner + 1)
}

/// Splits off `# SKIP reason` or `# TODO reason`. A `#` with a backslash before it is part of the name.
fn directive(text: &str) -> (String, Option<(bool, &str)>) {
    let marks = text.match_indices('#').map(|(at, _)| at).filter(|at| !text[..*at].ends_with('\\'));
    let found = marks.map(|at| (at, text[at + 1..].trim_start())).find_map(|(at, rest)| {
        let word = rest.get(..4)?.to_ascii_lowercase();
        let reason = rest.split_once(' ').map_or("", |(_, reason)| reason);
        ["skip", "todo"].contains(&word.as_str()).then_some((at, word == "skip", reason))
    });
    let name = &text[..found.map_or(text.len(), |(at, ..)| at)];
    (name.split(" # time=").next().unwrap_or(name).replace("\\#", "#"), found.map(|(_, skip, reason)| (skip, reason)))
}

fn add(point: &Point, number: usize, suite: &str, outer_error: Option<&Failure>, report: &mut Report) -> Parsed {
    let (name, directive) = directive(&point.text);
    let name = text::unless_blank(&name).unwrap_or_else(|| format!("test {number}"));
    let stated = point.yaml.lines().find_map(|line| line.strip_prefix("duration_ms: ")).and_then(time::number);
    let timed = point.text.split_once(" # time=").map_or(0, |(_, duration)| time::seconds(duration));
    let mut attempt = Attempt { duration_ms: stated.map_or(timed, time::millis), ..Attempt::default() };
    match (point.ok, directive) {
        (_, Some((true, reason))) | (false, Some((false, reason))) => {
            attempt.status = Status::Skipped;
            attempt.failures.extend(remark(reason));
        }
        (false, None) => diagnose(point, &mut attempt),
        (true, _) => {}
    }
    if let Some(cause) = outer_error.filter(|_| point.yaml.contains("cancelledByParent")) {
        attempt.failures = vec![Failure { phase: Phase::Setup, ..cause.clone() }];
    }
    let path = text::suite_path([suite, &name]);
    point
        .subtests
        .iter()
        .enumerate()
        .try_for_each(|(index, inner)| add(inner, index + 1, &path, attempt.failures.first(), report))?;
    // Node.js reports a file that failed to load as a test with an exit code.
    let is_crashed_file = point.yaml.contains("\nexitCode: ");
    let is_explained = point.subtests.iter().any(|inner| !inner.ok) && !point.yaml.contains("hookFailed");
    let is_suite = !point.subtests.is_empty() || point.yaml.contains("type: 'suite'");
    if is_suite && (attempt.status != Status::Failed || is_explained) {
        return Ok(());
    }
    let name = if is_crashed_file { crate::files::name_of(&name) } else { &name };
    report.add(TestResult { outside_tests: is_suite || is_crashed_file, ..result(suite, name, attempt) })
}

fn diagnose(point: &Point, attempt: &mut Attempt) {
    attempt.status = Status::Failed;
    let Ok(yaml @ Value::Object(_)) = serde_saphyr::from_str::<Value>(&point.yaml) else {
        return attempt.failures.push(from_text(text::first_of([&point.yaml, &point.after])));
    };
    let field = |names: &[&str]| {
        let places = [&yaml, &yaml["data"], &yaml["error"]];
        let value = names.iter().flat_map(|name| places.map(|place| &place[name])).find(|value| !value.is_null())?;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let [error_type, message, stack] =
        [&["name"][..], &["message", "error"], &["stack", "at"]].map(|names| field(names).unwrap_or_default());
    // Node.js and node-tap leave the `at` off each frame.
    let has_bare_frames = !stack.contains("at ") && !stack.starts_with('{');
    let stack =
        if has_bare_frames { stack.lines().flat_map(|frame| ["    at ", frame, "\n"]).collect() } else { stack };
    let error = if !yaml["exitCode"].is_null() && !point.before.is_empty() {
        // What a crashed file printed is in the comments before its point.
        failure("", point.before.lines().find(|line| line.contains("Error")).unwrap_or(&message), &point.before)
    } else {
        // node-tap has no message but the name of the assertion.
        let named = text::join([point.text.as_str(), &field(&["diff"]).unwrap_or_default()], "\n");
        failure(&error_type, text::first_of([&message, if has_bare_frames { &named } else { "" }]), &stack)
    };
    let (expected, actual) = (field(&["expected", "expect", "wanted"]), field(&["actual", "got", "found"]));
    attempt.failures.push(Failure { expected, actual, ..error });
    attempt.logs.push(log("diagnostics", point.yaml.as_str()));
}
