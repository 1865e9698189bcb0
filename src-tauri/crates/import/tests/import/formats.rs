//! One sample of each format: its counts, and a snapshot of everything that is read from it.

use std::fmt::Write;

use base64::Engine;
use faultline_model::{Attachment, Attempt, Step, TestResult};

use crate::support::{Run, one_run, report, sample, sample_text};

macro_rules! samples {
    ($($name:ident: $path:literal $counts:expr;)*) => {
        pub const SAMPLES: &[&str] = &[$($path),*];
        $(
            #[test]
            fn $name() {
                let run = one_run(sample($path));
                assert_eq!(run.counts(), $counts);
                insta::assert_snapshot!(outline(&run));
            }
        )*
    };
}

// Passed, failed, skipped, passed on retry, and failures outside tests.
samples! {
    allure_1: "synthetic/allure1" [1, 1, 0, 0, 0];
    allure_2_report: "formats/allure2-report" [3, 4, 2, 1, 0];
    allure_3_report: "formats/allure3-report" [3, 4, 2, 1, 0];
    allure_results: "formats/allure-results" [3, 4, 2, 1, 0];
    ctrf: "formats/ctrf" [3, 4, 2, 1, 0];
    cucumber_json: "formats/cucumber-json" [3, 4, 1, 0, 0];
    cucumber_messages: "formats/cucumber-messages" [3, 4, 1, 1, 0];
    cypress: "synthetic/cypress" [2, 1, 1, 1, 1];
    extent_classic: "synthetic/extent-classic" [0, 1, 1, 0, 0];
    extent_json: "synthetic/extent-json" [1, 1, 0, 0, 0];
    extent_spark: "synthetic/extent-spark" [1, 1, 0, 0, 0];
    extent_spark_4_bdd: "synthetic/extent-spark4-bdd" [2, 1, 0, 0, 0];
    go_test: "formats/go-test" [2, 4, 1, 0, 1];
    jest: "formats/jest-json" [3, 4, 2, 1, 1];
    junit_jest: "formats/junit-jest" [4, 4, 1, 0, 1];
    junit_playwright: "formats/junit-playwright" [4, 4, 1, 0, 0];
    junit_pytest: "formats/junit-pytest" [3, 4, 2, 1, 1];
    junit_surefire: "synthetic/surefire" [2, 1, 0, 1, 1];
    mocha: "formats/mocha-json" [3, 4, 1, 1, 1];
    mochawesome: "formats/mochawesome" [3, 4, 2, 0, 1];
    nunit_2: "synthetic/nunit2" [1, 1, 1, 0, 0];
    nunit_3: "synthetic/nunit3" [1, 1, 1, 0, 1];
    playwright_crash: "formats/playwright-json-crash" [0, 0, 0, 0, 1];
    playwright_html: "formats/playwright-html" [4, 4, 1, 1, 0];
    playwright_json: "formats/playwright-json" [4, 4, 1, 1, 0];
    robot_5: "formats/robot5" [2, 6, 1, 0, 0];
    robot_7: "formats/robot7" [2, 6, 1, 0, 0];
    tap: "formats/tap" [2, 3, 2, 0, 2];
    testng: "formats/testng" [3, 3, 3, 1, 1];
    trx: "synthetic/trx" [2, 2, 1, 0, 1];
    vitest: "formats/vitest-json" [3, 3, 3, 1, 1];
    xunit: "synthetic/xunit" [1, 1, 1, 0, 1];
}

#[test]
fn a_mochawesome_page_reads_as_its_json() {
    let json = sample_text("formats/mochawesome/mochawesome.json");
    let escaped = json.replace('&', "&amp;").replace('"', "&quot;");
    let page = format!("<!doctype html><html><body data-raw=\"{escaped}\"></body></html>");
    assert_eq!(report(page).results, report(json).results);
}

#[test]
fn a_single_file_allure_report_reads_as_its_folder() {
    for (name, flag) in
        [("formats/allure2-report", "reportDataReady"), ("formats/allure3-report", "allureReportData[0]")]
    {
        let mut page = format!("<!DOCTYPE html><html><script>window.{flag} = false; [");
        for file in walkdir::WalkDir::new(sample(name)).into_iter().map(Result::unwrap).filter(|it| it.path().is_file())
        {
            let path = file.path().strip_prefix(sample(name)).unwrap().display().to_string().replace('\\', "/");
            let content = base64::engine::general_purpose::STANDARD.encode(std::fs::read(file.path()).unwrap());
            write!(page, "d('{path}','{content}'),").unwrap();
        }
        let (page, folder) = (report(page + "]</script></html>"), one_run(sample(name)));
        assert_eq!((page.results, page.read.facts.attributes), (folder.results, folder.read.facts.attributes));
    }
}

/// The start of a text on one line, with its length where there is more.
fn short(text: &str) -> String {
    let start: String = text.chars().take(90).collect();
    if start.len() < text.len() { format!("{start:?}… ({} bytes)", text.len()) } else { format!("{start:?}") }
}

fn outline(run: &Run) -> String {
    let modified = std::fs::metadata(&run.files().read[0].path).unwrap().modified().unwrap();
    let modified = jiff::Timestamp::try_from(modified).ok().map(Into::into);
    let (facts, mut lines) = (&run.read.facts, Vec::new());
    let formats: Vec<_> = facts.files.read.iter().map(|read| &read.format).collect();
    // A report without times is dated by its file, which differs from checkout to checkout.
    let started_at =
        facts.started_at.filter(|time| Some(*time) != modified).map_or("undated".to_owned(), |time| time.to_string());
    lines.push(format!("{formats:?} {started_at} {:?}", facts.attributes));
    let notes = [&facts.files.broken, &facts.files.skipped, &facts.files.warnings].into_iter().flatten();
    lines.extend(notes.map(|note| format!("note: {}", note.reason)));
    run.results.iter().for_each(|result| outline_result(result, &mut lines));
    lines.join("\n")
}

fn outline_result(result: &TestResult, lines: &mut Vec<String>) {
    let mut facts = serde_json::to_value(result).unwrap();
    let shown_otherwise = ["suite", "name", "parameters", "variant", "attempts"];
    facts.as_object_mut().unwrap().retain(|key, _| !shown_otherwise.contains(&key.as_str()));
    lines.push(format!("\n{} {facts}", result.full_name()));
    result.attempts.iter().for_each(|attempt| outline_attempt(attempt, lines));
}

fn outline_attempt(attempt: &Attempt, lines: &mut Vec<String>) {
    let time = attempt.started_at.map(|time| format!(" at {time}")).unwrap_or_default();
    lines.push(format!("  {:?} in {} ms{time}", attempt.status, attempt.duration_ms));
    for failure in &attempt.failures {
        lines.push(format!("    {:?} failure <{}> {}", failure.phase, failure.error_type, short(&failure.message)));
        let parts = [
            ("trace", Some(&failure.trace)),
            ("expected", failure.expected.as_ref()),
            ("actual", failure.actual.as_ref()),
        ];
        lines.extend(
            parts
                .iter()
                .filter_map(|(name, text)| Some(format!("      {name} {}", short(text.filter(|it| !it.is_empty())?)))),
        );
    }
    lines.extend(attempt.logs.iter().map(|log| format!("    log {} {}", log.name, short(&log.text))));
    outline_contents(&attempt.steps, &attempt.attachments, "    ", lines);
}

fn outline_contents(steps: &[Step], attachments: &[Attachment], indent: &str, lines: &mut Vec<String>) {
    for it in attachments {
        let size = if it.content.is_some() { format!("{} bytes", it.size) } else { "missing".to_owned() };
        lines.push(format!("{indent}attachment {} ({}, {size})", it.name, it.media_type));
    }
    for step in steps {
        let parameters: String = step.parameters.iter().map(|it| format!(" {}", short(&it.to_string()))).collect();
        let output = if step.output.is_empty() { String::new() } else { format!(" → {}", short(&step.output)) };
        lines.push(format!(
            "{indent}{:?} step {:?} {} ms: {}{parameters}{output}",
            step.phase, step.status, step.duration_ms, step.name
        ));
        outline_contents(&step.steps, &step.attachments, &format!("{indent}  "), lines);
    }
}
