//! The JSON report of Jest, and that of Vitest, which copies its shape.

use faultline_model::{Attempt, Failure, Status, TestResult};

use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, failed, unrecorded_attempts};
use crate::syntax::failure::{from_console, from_text};
use crate::syntax::json::Json;
use crate::syntax::text;

pub const FORMAT: Format = Format {
    name: "Jest or Vitest JSON",
    recognise: |head| {
        head.has_any(&["numTotalTests", "numFailedTestSuites"]) && head.has_any(&["testResults", "snapshot", "success"])
            || head.has("testResults") && head.mentions("\"assertionResults\"")
    },
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    report.saw_time(root["startTime"].timestamp());
    for file in root["testResults"].list() {
        // A results processor or custom reporter sees these under other names.
        let path = file["name"].or(&file["testFilePath"]).str().replace('\\', "/");
        let entries = file["assertionResults"].or(&file["testResults"]).list();
        // jest-junit adds an entry without a title to a file that failed to load.
        let entries: Vec<&Json> =
            entries.iter().filter(|entry| entry["title"].or(&entry["fullName"]).exists()).collect();
        entries.iter().try_for_each(|entry| report.add(test(entry, &path)))?;
        if let Some(error) = file_error(file, &entries) {
            report.add_outside(short_name(&path), "(file)", failed(from_console(error)))?;
        }
    }
    Ok(())
}

/// What failed in a file outside its tests.
fn file_error<'a>(file: &'a Json, entries: &[&Json]) -> Option<&'a str> {
    let message = file["message"].or(&file["failureMessage"]).str();
    let is_unexplained = (file["status"].str() == "failed" || file["testExecError"].exists())
        && entries.iter().all(|entry| entry["status"].str() != "failed");
    match message.split_once("● Test suite failed to run") {
        Some((_, error)) => Some(error),
        // Jest's message repeats the failures of tests. Vitest's is about the file alone.
        None => (is_unexplained || !message.is_empty() && entries.iter().any(|it| is_vitest(it))).then_some(message),
    }
}

fn is_vitest(entry: &Json) -> bool {
    entry["meta"].exists() && !entry["invocations"].exists()
}

/// The report has absolute paths, which differ from machine to machine.
fn short_name(path: &str) -> &str {
    let levels = if crate::files::name_of(path).starts_with("index.") { 1 } else { 0 };
    path.rmatch_indices('/').nth(levels).map_or(path, |(at, _)| &path[at + 1..])
}

fn test(entry: &Json, file: &str) -> TestResult {
    let status = match entry["status"].str() {
        "passed" => Status::Passed,
        "failed" => Status::Failed,
        _ => Status::Skipped,
    };
    let mut failures: Vec<Failure> = entry["failureMessages"].strs().map(from_text).collect();
    for (failure, details) in failures.iter_mut().zip(entry["failureDetails"].list()) {
        let compared = |side| Some(&details["matcherResult"][side]).filter(|it| it.exists()).map(Json::shown);
        (failure.expected, failure.actual) = (compared("expected"), compared("actual"));
    }
    let mut attempts: Vec<Attempt> = entry["retryReasons"].strs().map(|reason| failed(from_text(reason))).collect();
    // Vitest keeps the errors of earlier attempts on a test that passed. Jest keeps that of a `test.failing`.
    if status == Status::Passed {
        attempts.extend(failures.drain(..).filter(|_| is_vitest(entry)).map(failed));
    }
    if let Some(invocations) = entry["invocations"].number() {
        attempts.truncate((invocations - 1.0) as usize);
        attempts.extend(unrecorded_attempts(Some(invocations - 1.0 - attempts.len() as f64)));
    }
    attempts.push(Attempt {
        status,
        started_at: entry["startAt"].timestamp(),
        duration_ms: entry["duration"].millis(),
        failures,
        ..Attempt::default()
    });
    TestResult {
        suite: text::suite_path(std::iter::once(short_name(file)).chain(entry["ancestorTitles"].strs())),
        name: entry["title"].or(&entry["fullName"]).shown(),
        file: text::unless_blank(file),
        tags: entry["tags"].strs().map(str::to_owned).collect(),
        attempts,
        ..TestResult::default()
    }
}
