//! Visual Studio's test results. The class of a result is in its definition, which may come before or after it.

use faultline_model::{Attempt, Status, TestResult};
use rustc_hash::FxHashMap;

use super::{cause, split_class, without_class};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::{Report, annotate, failed, log, result};
use crate::syntax::failure::from_text;
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format =
    Format { name: "TRX", recognise: |head| head.root.name() == "TestRun", reader: Reader::Xml(read) };

fn read(xml: &mut Xml, root: Element, report: &mut Report) -> Parsed {
    let (mut results, mut definitions) = (Vec::new(), FxHashMap::default());
    let (mut folder, mut summary) = (String::new(), Element::default());
    while let Some(section) = xml.next_in(&root)? {
        match section.name() {
            "Times" => report.saw_time(time::timestamp(section.get("start"))),
            "TestSettings" => xml.fill(section)?.child("Deployment").get("runDeploymentRoot").clone_into(&mut folder),
            "ResultSummary" => summary = xml.fill(section)?,
            "Results" => {
                while let Some(element) = xml.next_in(&section)? {
                    read_result(&xml.fill(element)?, &folder, &mut results, report);
                }
            }
            "TestDefinitions" => {
                while let Some(element) = xml.next_in(&section)? {
                    definitions.insert(element.get("id").to_ascii_lowercase(), definition(&xml.fill(element)?));
                }
            }
            _ => {}
        }
    }
    results.sort_by_key(|(_, test)| test.attempts[0].started_at);
    let any_failed = results.iter().any(|(_, test)| test.attempts[0].status == Status::Failed);
    for (id, test) in results {
        let defined = definitions.get(&id).cloned().unwrap_or_default();
        let (class, name) = match defined.suite.as_str() {
            "" => split_class(&test.name),
            class => (class, without_class(&test.name, class)),
        };
        report.add(TestResult {
            suite: class.to_owned(),
            name: name.to_owned(),
            attempts: test.attempts,
            ..defined
        })?;
    }
    // xUnit logs each failed test as an error of the run too.
    let run_failed = !any_failed && !["Completed", "Passed"].contains(&summary.get("outcome"));
    let errors = summary.child("RunInfos").all("RunInfo").filter(|info| info.get("outcome") == "Error");
    errors
        .map(|info| info.text_of("Text"))
        .filter(|said| run_failed || said.contains("was aborted") || said.contains("crashed"))
        .try_for_each(|said| report.add_outside("", "(outside any test)", failed(from_text(said))))
}

fn definition(element: &Element) -> TestResult {
    let class = element.child("TestMethod").get("className");
    // Old versions add the assembly after a comma.
    let suite = if class.contains("Version=") { class.split(',').next().unwrap_or(class) } else { class };
    let mut test = TestResult { suite: suite.to_owned(), ..TestResult::default() };
    annotate(&mut test, "description", element.text_of("Description"));
    annotate(&mut test, "owner", element.child("Owners").child("Owner").get("name"));
    for category in &element.child("TestCategory").children {
        annotate(&mut test, "category", category.get("TestCategory"));
    }
    for property in element.child("Properties").all("Property") {
        annotate(&mut test, property.text_of("Key"), property.text_of("Value"));
    }
    test
}

/// A result with inner ones only sums up the rows of a data-driven test, or the steps of an ordered one.
fn read_result(element: &Element, folder: &str, results: &mut Vec<(String, TestResult)>, report: &Report) {
    let inner = &element.child("InnerResults").children;
    if !inner.is_empty() {
        return inner.iter().for_each(|row| read_result(row, folder, results, report));
    }
    let status = match element.get("outcome") {
        "Passed" | "PassedButRunAborted" | "Warning" | "Completed" => Status::Passed,
        "NotExecuted" | "Inconclusive" | "NotRunnable" | "Pending" | "InProgress" => Status::Skipped,
        // `Error` is the schema's default, so it is written as no outcome at all.
        _ => Status::Failed,
    };
    let (output, started_at) = (element.child("Output"), time::timestamp(element.get("startTime")));
    let error = output.child("ErrorInfo");
    let messages = text::join(output.child("TextMessages").all("Message").map(|message| message.text.trim()), "\n");
    let logs = [("stdout", "StdOut"), ("stderr", "StdErr"), ("debug", "DebugTrace")]
        .map(|(name, tag)| log(name, output.text_of(tag)));
    let attachment = |file: &Element| {
        let path = [folder, "In", element.get("relativeResultsDirectory"), file.get("path")].join("/");
        report.files.attachment("", "", &path)
    };
    let attempt = Attempt {
        status,
        started_at,
        duration_ms: time::seconds(element.get("duration")),
        failures: cause(status, "", error.text_of("Message"), error.text_of("StackTrace")).into_iter().collect(),
        logs: logs.into_iter().chain([log("messages", messages)]).collect(),
        attachments: element.child("ResultFiles").all("ResultFile").map(attachment).collect(),
        ..Attempt::default()
    };
    results.push((element.get("testId").to_ascii_lowercase(), result("", element.get("testName"), attempt)));
}
