//! The Common Test Report Format.

use faultline_model::{Attempt, Status, Step, TestResult};

use super::{Format, Reader};
use crate::error::Parsed;
use crate::report::{Report, annotate, log, parameter, unrecorded_attempts};
use crate::syntax::failure::failure;
use crate::syntax::json::Json;
use crate::syntax::text;

pub const FORMAT: Format = Format {
    name: "CTRF",
    recognise: |head| {
        head.has("reportFormat") && head.mentions("\"CTRF\"")
            || head.has("results") && ["\"tool\"", "\"summary\"", "\"tests\""].iter().all(|key| head.mentions(key))
    },
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    let results = &root["results"];
    for entry in results["tests"].list() {
        let test = test(entry, report);
        report.add(test)?;
    }
    report.saw_time(results["summary"]["start"].timestamp().or_else(|| root["timestamp"].timestamp()));
    for (key, value) in results["environment"].fields().filter(|(key, _)| *key != "extra") {
        report.set(key, &value.shown());
    }
    Ok(())
}

/// `other` is what fits no other status, such as a test that is still to be written.
fn status(word: &str) -> Status {
    match word {
        "passed" => Status::Passed,
        "failed" => Status::Failed,
        _ => Status::Skipped,
    }
}

fn test(entry: &Json, report: &mut Report) -> TestResult {
    let last = attempt(entry, report);
    let retries = entry["retries"].or(&entry["retry"]).number();
    let mut attempts: Vec<Attempt> = entry["retryAttempts"].list().iter().map(|it| attempt(it, report)).collect();
    // Some reporters list the last attempt among the retries too.
    attempts.pop_if(|listed| listed.status == Status::Passed);
    attempts.truncate(retries.filter(|retries| *retries > 0.0).map_or(usize::MAX, |retries| retries as usize));
    // Where `flaky` is false, `retries` on a pass may be only the number that was allowed.
    if attempts.is_empty()
        && (last.status == Status::Failed || last.status == Status::Passed && entry["flaky"] != Json::Bool(false))
    {
        attempts
            .extend(unrecorded_attempts(retries.filter(|it| *it > 0.0).or(entry["flaky"].is_true().then_some(1.0))));
    }
    attempts.push(last);
    // The browser comes with its version, which would make each upgrade a new test.
    let browser = entry["browser"].str().split(' ').take_while(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
    let mut test = TestResult {
        suite: text::suite_path(entry["suite"].strs()),
        name: entry["name"].shown(),
        parameters: entry["parameters"].fields().map(|(name, value)| parameter(name, value.shown())).collect(),
        variant: text::unless_blank(&text::join(browser.chain(entry["device"].strs()), " ")),
        file: text::unless_blank(entry["filePath"].or(&entry["filepath"]).str()),
        tags: entry["tags"].strs().map(|tag| tag.trim_start_matches('@').to_owned()).collect(),
        attempts,
        ..TestResult::default()
    };
    for (key, values) in entry["labels"].fields() {
        annotate(&mut test, key, &values.each().iter().map(Json::shown).collect::<Vec<_>>().join(", "));
    }
    test
}

fn attempt(json: &Json, report: &mut Report) -> Attempt {
    let step =
        |step: &Json| Step { name: step["name"].shown(), status: status(step["status"].str()), ..Step::default() };
    let attachment = |it: &Json| report.files.attachment(it["name"].str(), it["contentType"].str(), it["path"].str());
    let mut attempt = Attempt {
        status: status(json["status"].str()),
        started_at: json["start"].timestamp(),
        duration_ms: json["duration"].millis(),
        steps: json["steps"].list().iter().map(step).collect(),
        logs: ["stdout", "stderr"].map(|name| log(name, text::join(json[name].strs(), "\n"))).into(),
        attachments: json["attachments"].list().iter().map(attachment).collect(),
        ..Attempt::default()
    };
    if attempt.status != Status::Passed && json["message"].or(&json["trace"]).exists() {
        attempt.failures.push(failure("", json["message"].str(), json["trace"].str()));
    }
    attempt
        .attachments
        .extend(json["screenshot"].strs().map(|image| report.embed_base64("screenshot", "image/png", image)));
    attempt
}
