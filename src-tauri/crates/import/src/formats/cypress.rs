//! What `cypress.run()` resolves to, saved as JSON. Unlike Mochawesome, it lists every attempt.

use faultline_model::{Attempt, Status, TestResult};

use super::{Format, Reader, mocha};
use crate::error::Parsed;
use crate::report::{Report, failed};
use crate::syntax::failure::from_text;
use crate::syntax::json::Json;
use crate::syntax::text;

pub const FORMAT: Format = Format {
    name: "Cypress JSON",
    recognise: |head| head.has("runs") && head.has_any(&["cypressVersion", "totalTests", "startedTestsAt"]),
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    report.saw_time(root["startedTestsAt"].timestamp());
    for run in root["runs"].list() {
        let file = run["spec"]["relative"].or(&run["spec"]["name"]).str().replace('\\', "/");
        for entry in run["tests"].list() {
            let titles: Vec<&str> = entry["title"].strs().collect();
            let (name, suites) = titles.split_last().unwrap_or((&"", &[]));
            let attempts = attempts(entry, run, &titles.join(" -- "), report);
            report.add(TestResult {
                suite: text::suite_path(std::iter::once(file.as_str()).chain(suites.iter().copied())),
                name: (*name).to_owned(),
                variant: text::unless_blank(root["browserName"].str()),
                file: text::unless_blank(&file),
                attempts,
                ..TestResult::default()
            })?;
        }
        for error in run["error"].strs() {
            report.add_outside(&file, "(file)", failed(from_text(error)))?;
        }
    }
    Ok(())
}

fn attempts(entry: &Json, run: &Json, screenshot_name: &str, report: &Report) -> Vec<Attempt> {
    let screenshot = |it: &Json| report.files.attachment("screenshot", "", it["path"].str());
    let attempt = |json: &Json| Attempt {
        status: match json["state"].str() {
            "passed" => Status::Passed,
            "failed" => Status::Failed,
            _ => Status::Skipped,
        },
        started_at: json["startedAt"].timestamp(),
        duration_ms: json["duration"].millis(),
        failures: json["error"].each().iter().map(|error| mocha::error(error, "")).collect(),
        attachments: json["screenshots"].list().iter().map(screenshot).collect(),
        ..Attempt::default()
    };
    let mut attempts: Vec<Attempt> = entry["attempts"].or(entry).each().iter().map(attempt).collect();
    // From version 13 an attempt has only its state, and the rest is on the test and the run.
    if let Some(last) = attempts.last_mut() {
        last.duration_ms = last.duration_ms.max(entry["duration"].millis());
        if last.status == Status::Failed && last.failures.is_empty() {
            last.failures.push(from_text(entry["displayError"].str()));
            let own = format!("{screenshot_name} (failed)");
            let screenshots = run["screenshots"].list().iter().filter(|it| it["path"].str().contains(&own));
            last.attachments.extend(screenshots.map(screenshot));
        }
    }
    attempts
}
