//! Playwright Test: its JSON report, and the data inside its HTML report.

pub mod html;
pub mod json;

use faultline_model::{Attachment, Attempt, Failure, Phase, Status, Step, TestResult, attribute};

use crate::error::Parsed;
use crate::report::{Report, annotate, failed, log};
use crate::syntax::failure::{failure, from_text, remark};
use crate::syntax::json::Json;
use crate::syntax::text;

/// `test` is a test in one project. The JSON report keeps its title and tags on the `spec` around it.
fn read_test(suite: String, spec: &Json, test: &Json, report: &mut Report) -> Parsed {
    let outcome = test["status"].or(&test["outcome"]).str();
    let expects_failure = test["expectedStatus"].str() == "failed"
        || test["annotations"].list().iter().any(|annotation| annotation["type"].str() == "fail");
    let mut result = TestResult {
        suite,
        name: spec["title"].shown(),
        variant: text::unless_blank(test["projectName"].str()),
        file: text::unless_blank(spec["file"].or(&spec["location"]["file"]).str()),
        tags: spec["tags"].strs().map(|tag| tag.trim_start_matches('@').to_owned()).collect(),
        attempts: test["results"].list().iter().map(|result| attempt(result, expects_failure, report)).collect(),
        ..TestResult::default()
    };
    settle(&mut result.attempts, outcome);
    for annotation in test["annotations"].list() {
        let (kind, description) = (annotation["type"].str(), annotation["description"].str());
        match result.attempts.last_mut().filter(|last| last.status == Status::Skipped) {
            Some(last) if ["skip", "fixme"].contains(&kind) => last.failures.extend(remark(description)),
            _ => annotate(&mut result, kind, description),
        }
    }
    report.add(result)
}

/// Makes the attempts agree with Playwright's own word on the test.
fn settle(attempts: &mut Vec<Attempt>, outcome: &str) {
    if outcome != "skipped" {
        // In a serial group, a test is skipped in each round in which an earlier one failed.
        attempts.retain(|attempt| attempt.status != Status::Skipped);
    }
    let status = match outcome {
        "expected" | "flaky" => Status::Passed,
        "unexpected" => Status::Failed,
        "skipped" => Status::Skipped,
        _ => return,
    };
    match attempts.last_mut() {
        Some(last) if outcome == "flaky" && last.status == Status::Failed => {
            attempts.sort_by_key(|attempt| attempt.status == Status::Passed);
        }
        Some(last) => last.status = status,
        None => attempts.push(Attempt { status, ..Attempt::default() }),
    }
}

fn attempt(result: &Json, expects_failure: bool, report: &mut Report) -> Attempt {
    let mut attempt = Attempt {
        started_at: result["startTime"].timestamp(),
        duration_ms: result["duration"].millis(),
        steps: result["steps"].list().iter().map(|it| step(it, Phase::Body)).collect(),
        ..Attempt::default()
    };
    // `error` is the first of `errors`, with its message and stack apart.
    let errors = result["errors"].list();
    let first = result["error"].each().iter().filter(|error| error["message"].or(&error["value"]).exists());
    attempt.failures = first.clone().chain(errors.iter().skip(first.count())).map(error).collect();
    attempt.status = match (result["status"].str(), expects_failure) {
        ("skipped" | "interrupted", _) => Status::Skipped,
        ("passed", false) | ("failed", true) => Status::Passed,
        ("passed", true) => {
            attempt.failures.extend(remark("Expected to fail, but passed."));
            Status::Failed
        }
        _ => Status::Failed,
    };
    if attempt.status == Status::Passed {
        attempt.failures.clear();
    }
    if let (Some(failure), Some(step)) =
        (attempt.failures.first_mut(), attempt.steps.iter().find(|it| it.status == Status::Failed))
    {
        failure.phase = step.phase;
    }
    for name in ["stdout", "stderr"] {
        let chunk = |chunk: &Json| match text::base64(chunk["buffer"].str()).filter(|bytes| !bytes.is_empty()) {
            Some(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            None => chunk["text"].or(chunk).str().to_owned(),
        };
        attempt.logs.push(log(name, result[name].list().iter().map(chunk).collect::<String>()));
    }
    // Only the JSON report has `stdout`. The HTML report makes output an attachment, and leaves text as it is.
    let encodes_text = result["stdout"].exists();
    for it in result["attachments"].list() {
        match it["name"].str() {
            name @ ("stdout" | "stderr") if !encodes_text && it["body"].exists() => {
                attempt.logs.push(log(name, it["body"].str()));
            }
            _ => attempt.attachments.extend(attachment(it, encodes_text, report)),
        }
    }
    attempt
}

fn attachment(json: &Json, encodes_text: bool, report: &mut Report) -> Option<Attachment> {
    let (name, media_type) = (json["name"].str(), json["contentType"].str());
    match (json["path"].str(), json["body"].str()) {
        ("", "") => None,
        ("", body) if encodes_text => Some(report.embed_base64(name, media_type, body)),
        ("", body) => Some(report.embed(name, media_type, body.as_bytes())),
        (path, _) => Some(report.files.attachment(name, media_type, path)),
    }
}

fn error(error: &Json) -> Failure {
    let message = error["message"].or(&error["value"]).or(error).str();
    match error["stack"].str() {
        "" => from_text(message),
        stack => failure("", message, stack),
    }
}

fn step(json: &Json, outer: Phase) -> Step {
    let phase = match json["title"].str() {
        "Before Hooks" => Phase::Setup,
        "After Hooks" | "Worker Cleanup" => Phase::Teardown,
        _ => outer,
    };
    let failure = json["error"].exists().then(|| error(&json["error"]));
    Step {
        name: text::join([json["title"].str(), json["subtitle"].str()], " "),
        status: if failure.is_some() { Status::Failed } else { Status::Passed },
        phase,
        duration_ms: json["duration"].millis(),
        output: failure.map(|failure| failure.message).unwrap_or_default(),
        steps: json["steps"].list().iter().map(|inner| step(inner, phase)).collect(),
        ..Step::default()
    }
}

/// What both reports say of the run as a whole.
fn read_run(metadata: &Json, errors: &Json, report: &mut Report) -> Parsed {
    let (ci, commit) = (&metadata["ci"], &metadata["gitCommit"]);
    report.set(attribute::BRANCH, ci["branch"].or(&commit["branch"]).str());
    report.set(attribute::COMMIT, ci["commitHash"].or(&commit["hash"]).or(&metadata["revision.id"]).str());
    report.set("build url", ci["buildHref"].str());
    metadata.fields().for_each(|(key, value)| report.set_if_known(key, value.str()));
    let errors: Vec<_> = errors.list().iter().map(|json| (json["location"]["file"].str(), error(json))).collect();
    for (file, error) in &errors {
        // This one only follows from a file that failed to load.
        if errors.len() == 1 || !error.message.starts_with("No tests found") {
            report.add_outside(crate::files::name_of(file), "(outside any test)", failed(error.clone()))?;
        }
    }
    Ok(())
}
