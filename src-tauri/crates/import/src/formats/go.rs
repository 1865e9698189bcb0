//! The event stream of `go test -json`. A test and each of its subtests count.

use std::io::BufRead;

use faultline_model::{Attempt, Failure, Status, TestResult};
use rustc_hash::FxHashMap;

use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, annotate, failed, log};
use crate::syntax::failure::remark;
use crate::syntax::json::Json;
use crate::syntax::lines::{self, Line};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "go test -json",
    recognise: |head| !head.is_list && head.has("Action") && head.has_any(&["Package", "ImportPath", "Test", "Time"]),
    reader: Reader::Lines(read),
};

/// Lines that the runner itself prints around a test.
const FRAMING: [&str; 8] =
    ["=== RUN", "=== PAUSE", "=== CONT", "=== NAME", "=== ATTR", "--- PASS", "--- FAIL", "--- SKIP"];

#[derive(Default)]
struct Package {
    name: String,
    tests: Vec<Test>,
    places: FxHashMap<String, usize>,
    output: String,
    /// Since the package last started.
    a_test_failed: bool,
    crash: Option<Attempt>,
}

#[derive(Default)]
struct Test {
    result: TestResult,
    running: bool,
    output: String,
    /// That of the first subtest to fail.
    inherited: Option<Failure>,
}

#[derive(Default)]
struct Stream {
    packages: Vec<Package>,
    places: FxHashMap<String, usize>,
    /// The compiler's messages, by what it was building. Before Go 1.24 they are plain text, under no name.
    builds: FxHashMap<String, String>,
}

fn read(source: &mut dyn BufRead, report: &mut Report) -> Parsed {
    let mut stream = Stream::default();
    lines::each_record(source, |line| {
        match line {
            Line::Record(event) => stream.take(event),
            Line::Stray(text) => stream.take_plain(text),
        }
        Ok(())
    })?;
    for mut package in stream.packages {
        package.end_running(Status::Failed);
        package.tests.into_iter().try_for_each(|test| report.add(test.result))?;
        package.crash.map_or(Ok(()), |crash| report.add_outside(&package.name, "(package)", crash))?;
    }
    Ok(())
}

impl Stream {
    fn package(&mut self, name: &str) -> &mut Package {
        let place = *self.places.entry(name.to_owned()).or_insert(self.packages.len());
        if place == self.packages.len() {
            self.packages.push(Package { name: name.to_owned(), ..Package::default() });
        }
        &mut self.packages[place]
    }

    fn take_plain(&mut self, line: &str) {
        let failed_package = line.strip_prefix("FAIL\t").filter(|_| line.trim_end().ends_with(" failed]"));
        match failed_package.and_then(|rest| rest.split_whitespace().next()) {
            Some(name) => {
                let output = self.builds.remove("").unwrap_or_default() + line;
                self.package(name).crash = Some(crash(&output));
            }
            None => self.builds.entry(String::new()).or_default().push_str(line),
        }
    }

    fn take(&mut self, event: &Json) {
        let (action, output) = (event["Action"].str(), event["Output"].str());
        if action.starts_with("build-") || action.is_empty() {
            return self.builds.entry(event["ImportPath"].shown()).or_default().push_str(output);
        }
        let build = event["FailedBuild"].strs().find_map(|name| self.builds.get(name)).cloned().unwrap_or_default();
        let package = self.package(event["Package"].str());
        let status = match action {
            "pass" | "bench" => Some(Status::Passed),
            "fail" => Some(Status::Failed),
            "skip" => Some(Status::Skipped),
            _ => None,
        };
        match (event["Test"].str(), status) {
            ("", Some(status)) => package.end(status, &build),
            ("", None) => package.output.push_str(output),
            (name, _) => package.take(name, event, status),
        }
    }
}

impl Package {
    fn take(&mut self, name: &str, event: &Json, status: Option<Status>) {
        let action = event["Action"].str();
        let place = *self.places.entry(name.to_owned()).or_insert(self.tests.len());
        if place == self.tests.len() {
            let result = TestResult { suite: self.name.clone(), name: name.to_owned(), ..TestResult::default() };
            self.tests.push(Test { result, ..Test::default() });
        }
        let test = &mut self.tests[place];
        if action == "run" && !test.running || test.result.attempts.is_empty() {
            test.running = true;
            test.result.attempts.push(Attempt { started_at: event["Time"].timestamp(), ..Attempt::default() });
        }
        let mut output = event["Output"].shown();
        text::clean(&mut output);
        if action == "attr" {
            annotate(&mut test.result, event["Key"].str(), event["Value"].str());
        } else if !FRAMING.iter().any(|frame| output.trim_start().starts_with(frame)) {
            if test.running { &mut test.output } else { &mut self.output }.push_str(&output);
        }
        if let Some(status) = status {
            self.end_test(place, status, time::millis(event["Elapsed"].number().unwrap_or(0.0) * 1000.0));
        }
    }

    fn end_test(&mut self, place: usize, status: Status, duration_ms: u32) {
        let test = &mut self.tests[place];
        let (output, inherited) = (std::mem::take(&mut test.output), test.inherited.take());
        let failure = match status {
            Status::Passed => None,
            Status::Skipped => entries(&output).pop().and_then(|entry| remark(&entry.message)),
            Status::Failed => panic_in(&output).or(inherited).or_else(|| error_in(&output)),
        };
        test.running = false;
        if let Some(attempt) = test.result.attempts.last_mut() {
            (attempt.status, attempt.duration_ms) = (status, duration_ms);
            attempt.failures.extend(failure.clone());
            attempt.logs.push(log("output", output));
        }
        if status == Status::Failed {
            self.a_test_failed = true;
            let name = &test.result.name;
            let parent = name.rmatch_indices('/').find_map(|(at, _)| self.places.get(&name[..at]));
            if let Some(parent) = parent.map(|place| &mut self.tests[*place]).filter(|it| it.inherited.is_none()) {
                parent.inherited = failure;
            }
        }
    }

    /// A test that panics or times out may get no event of its own, and a benchmark that passes gets none.
    fn end_running(&mut self, status: Status) {
        let running: Vec<usize> = (0..self.tests.len()).rev().filter(|place| self.tests[*place].running).collect();
        let outputs = || running.iter().map(|place| &self.tests[*place].output).chain([&self.output]);
        let cause =
            outputs().find_map(|output| panic_in(output)).or_else(|| remark("The test started and never ended."));
        for place in running {
            let test = &mut self.tests[place];
            test.inherited = test.inherited.take().or_else(|| cause.clone());
            self.end_test(place, status, 0);
        }
    }

    fn end(&mut self, status: Status, build: &str) {
        self.end_running(status);
        let (output, explained) = (std::mem::take(&mut self.output), std::mem::take(&mut self.a_test_failed));
        if status == Status::Failed && !explained {
            self.crash = Some(crash(&format!("{build}{output}")));
        }
    }
}

fn crash(output: &str) -> Attempt {
    let is_summary = |line: &&str| ["FAIL", "PASS", "exit status", "# "].iter().any(|start| line.starts_with(start));
    let said = text::join(output.lines().filter(|line| !is_summary(line)), "\n");
    let failure = panic_in(output).or_else(|| remark(text::first_of([&said, output]))).unwrap_or_default();
    Attempt { logs: vec![log("output", output)], ..failed(failure) }
}

/// For the JUnit files that are made from this stream.
pub fn failure_in(output: &str) -> Option<Failure> {
    panic_in(output).or_else(|| output.contains("_test.go:").then(|| error_in(output)).flatten())
}

fn panic_in(output: &str) -> Option<Failure> {
    let is_panic = |line: &str| line.starts_with("panic: ") || line.starts_with("fatal error: ");
    let before: usize = output.split_inclusive('\n').take_while(|line| !is_panic(line)).map(str::len).sum();
    let trace = output[before..].trim_end();
    let line = trace.lines().next()?;
    let message = line.split(" [recovered").next().unwrap_or(line);
    Some(Failure { message: message.to_owned(), trace: trace.to_owned(), ..Failure::default() })
}

/// `t.Log` and `t.Error` print alike. The error is taken to be the last entry that reads like one.
fn error_in(output: &str) -> Option<Failure> {
    let mut entries = entries(output);
    let reads_like_error = |entry: &Failure| {
        let text = entry.message.to_ascii_lowercase();
        ["want", "expect", "error trace:", "should", "mismatch"].iter().any(|word| text.contains(word))
    };
    let place = entries.iter().rposition(reads_like_error).or(entries.len().checked_sub(1));
    let Some(mut entry) = place.map(|place| entries.swap_remove(place)) else { return remark(output) };
    if let Some((_, said)) = entry.message.split_once("\nError: ").filter(|_| entry.message.starts_with("Error Trace:"))
    {
        // testify puts the place first, and the test's name after the error.
        let lines = said.lines().filter(|line| !line.starts_with("Test: ")).map(str::trim);
        entry.message = text::join(lines, "\n");
    }
    Some(entry)
}

/// Each `file_test.go:12: text` with its indented further lines. `trace` has it as printed.
fn entries(output: &str) -> Vec<Failure> {
    let mut entries: Vec<Failure> = Vec::new();
    for line in output.lines() {
        let said = line.trim_start().split_once(".go:").filter(|(file, _)| !file.contains([' ', '\t'])).and_then(
            |(_, rest)| {
                let (number, said) = rest.split_once(':')?;
                number.parse::<u32>().is_ok().then_some(said)
            },
        );
        entries.extend(said.map(|_| Failure::default()));
        if let Some(entry) = entries.last_mut().filter(|_| said.is_some() || line.starts_with([' ', '\t'])) {
            text::push_line(&mut entry.message, said.unwrap_or(line).trim());
            text::push_line(&mut entry.trace, line);
        }
    }
    entries
}
