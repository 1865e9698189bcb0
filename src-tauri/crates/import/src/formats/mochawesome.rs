//! Mochawesome, the usual reporter for Cypress: its JSON, and its page, which holds the same JSON.

use faultline_model::{Attempt, Status, TestResult};

use super::{Format, Reader, mocha};
use crate::error::{Parsed, broken};
use crate::report::{Report, log, result};
use crate::syntax::json::{self, Json};
use crate::syntax::{html, text};

pub const JSON: Format = Format {
    name: "Mochawesome JSON",
    recognise: |head| {
        head.has("stats")
            && head.has_any(&["results", "suites"])
            && ["\"testsRegistered\"", "\"fullTitle\""].iter().any(|key| head.mentions(key))
    },
    reader: Reader::Json(read),
};

pub const HTML: Format = Format {
    name: "Mochawesome HTML",
    recognise: |head| head.is_html() && head.mentions(DATA) && head.mentions("&quot;stats&quot;"),
    reader: Reader::Html(read_page),
};

const DATA: &str = "data-raw=\"";

fn read_page(page: &str, report: &mut Report) -> Parsed {
    match html::document(page)?.root_element().descendent_elements().find_map(|element| element.attr("data-raw")) {
        Some(data) => json::documents(data, |root| read(root, report)),
        None => broken("the page is cut off inside its results"),
    }
}

fn read(root: &Json, report: &mut Report) -> Parsed {
    // Before version 4 there is one root suite.
    root["results"].or(&root["suites"]).each().iter().try_for_each(|suite| read_suite(suite, "", "", report))?;
    report.saw_time(root["stats"]["start"].timestamp());
    Ok(())
}

fn read_suite(suite: &Json, outer: &str, outer_file: &str, report: &mut Report) -> Parsed {
    let path = text::suite_path([outer, suite["title"].str()]);
    let file = text::first_of([suite["fullFile"].str(), suite["file"].str(), outer_file]);
    let failed_hooks = |list| suite[list].list().iter().filter(|hook| status(hook) == Status::Failed);
    let mut setup_failure = None;
    for hook in failed_hooks("beforeHooks").chain(failed_hooks("afterHooks")) {
        let hook = TestResult { outside_tests: true, ..test(hook, &path, file, report) };
        setup_failure = setup_failure.or_else(|| hook.attempts[0].failures.first().cloned());
        report.add(hook)?;
    }
    for entry in suite["tests"].list() {
        let mut test = test(entry, &path, file, report);
        // `skipped` means that a hook stopped it, and `pending` that it was meant to be left out.
        if entry["skipped"].is_true() && test.attempts[0].status == Status::Skipped {
            test.attempts[0].failures.extend(setup_failure.clone());
        }
        report.add(test)?;
    }
    suite["suites"].list().iter().try_for_each(|inner| read_suite(inner, &path, file, report))
}

fn status(entry: &Json) -> Status {
    match entry["state"].str() {
        _ if entry["fail"].is_true() => Status::Failed,
        _ if entry["pass"].is_true() => Status::Passed,
        "failed" => Status::Failed,
        "passed" => Status::Passed,
        _ => Status::Skipped,
    }
}

fn test(entry: &Json, suite: &str, file: &str, report: &mut Report) -> TestResult {
    let (title, status) = (entry["title"].str(), status(entry));
    let mut attempt = Attempt { status, duration_ms: entry["duration"].millis(), ..Attempt::default() };
    if status == Status::Failed {
        attempt.failures.push(mocha::error(&entry["err"], title));
        attempt.logs.push(log("diff", entry["err"]["diff"].str()));
    }
    // The context is JSON inside a string.
    let context = &entry["context"];
    if json::with(context.str(), |parsed| add_context(parsed, &mut attempt, report)).is_err() {
        add_context(context, &mut attempt, report);
    }
    TestResult { file: text::unless_blank(&file.replace('\\', "/")), ..result(suite, title, attempt) }
}

fn add_context(context: &Json, attempt: &mut Attempt, report: &mut Report) {
    for item in context.each() {
        let title = text::first_of([item["title"].str(), "context"]);
        let is_media = |text: &str| {
            text.starts_with("data:image")
                || !text.starts_with("http")
                    && ["png", "jpg", "jpeg", "mp4", "webm"].iter().any(|it| text.ends_with(it))
        };
        // cypress-mochawesome-reporter lists screenshots by attempt.
        let value = item["value"].or(item);
        let media: Vec<&str> = value.each().iter().flat_map(Json::strs).filter(|text| is_media(text)).collect();
        if media.is_empty() {
            attempt.logs.push(log(title, value.shown()));
        }
        attempt.attachments.extend(media.into_iter().map(|source| report.attach_source("", source)));
    }
}
