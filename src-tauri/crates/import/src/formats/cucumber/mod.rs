//! Cucumber: the JSON report, which Behave and others write too, and the stream of messages.

pub mod json;
pub mod messages;

use faultline_model::{Attempt, Failure, Parameter, Status, Step};

use crate::report::{Report, parameter};
use crate::syntax::failure::remark;
use crate::syntax::json::Json;
use crate::syntax::text;

/// Adds a step or a hook to its scenario. One that fails or is undefined fails the scenario, and otherwise one that
/// is pending or skipped makes it skipped.
fn add_step(scenario: &mut Attempt, mut step: Step, status: &str, error: Option<Failure>) {
    let status = status.to_ascii_lowercase();
    step.status = match status.as_str() {
        "passed" => Status::Passed,
        // It would not have run anyway.
        "undefined" if scenario.status != Status::Passed => Status::Skipped,
        "failed" | "undefined" | "ambiguous" | "error" | "hook_error" => Status::Failed,
        _ => Status::Skipped,
    };
    if step.status == Status::Failed || step.status == Status::Skipped && scenario.status == Status::Passed {
        if scenario.status == Status::Skipped {
            scenario.failures.clear();
        }
        scenario.status = step.status;
        let is_telling = ["undefined", "ambiguous", "pending"].contains(&status.as_str());
        if let Some(error) =
            error.or_else(|| remark(&format!("The step is {status}: {}", step.name)).filter(|_| is_telling))
        {
            text::push_line(&mut step.output, &error.message);
            scenario.failures.push(Failure { phase: step.phase, ..error });
        }
    }
    scenario.duration_ms = scenario.duration_ms.saturating_add(step.duration_ms);
    scenario.steps.push(step);
}

/// What a step logs comes as an attachment of a type of its own.
fn attach(step: &mut Step, name: &str, media_type: &str, content: &[u8], report: &mut Report) {
    if media_type == "text/x.cucumber.log+plain" {
        text::push_line(&mut step.output, &String::from_utf8_lossy(content));
    } else {
        step.attachments.push(report.embed(name, media_type, content));
    }
}

fn decoded(data: &str) -> Vec<u8> {
    text::base64(data).unwrap_or_else(|| data.into())
}

fn table(rows: &Json) -> Option<Parameter> {
    let cell = |cell: &Json| cell["value"].or(cell).shown();
    let row = |row: &Json| row["cells"].or(row).list().iter().map(cell).collect::<Vec<_>>().join(" | ");
    rows.exists().then(|| parameter("table", rows.list().iter().map(row).collect::<Vec<_>>().join("\n")))
}

fn tags<'a>(tags: &'a Json) -> impl Iterator<Item = String> + 'a {
    tags.list().iter().map(|tag| tag["name"].or(tag).str().trim_start_matches('@').to_owned())
}
