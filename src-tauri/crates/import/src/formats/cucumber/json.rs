use faultline_model::{Attempt, Phase, Status, Step, TestResult};

use super::{add_step, attach, decoded, table, tags};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::{Report, parameter, result};
use crate::syntax::failure::from_text;
use crate::syntax::json::Json;
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "Cucumber JSON",
    recognise: |head| {
        head.is_list
            && (head.has("elements") && head.mentions("\"keyword\"")
                || head.has("keyword") && head.has_any(&["uri", "location"]))
    },
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    for feature in root.list() {
        let mut background = None;
        for element in feature["elements"].list() {
            let has_run = || element["steps"].list().iter().any(|step| step["result"].exists());
            let is_background = element["type"].str() == "background" || element["keyword"].str() == "Background";
            if is_background {
                // Behave lists it once without results, and repeats its steps in each scenario.
                background = Some(element).filter(|_| has_run());
            } else if has_run() || !element["examples"].exists() {
                let scenario = scenario(feature, element, background.take(), report);
                report.add(scenario)?;
            }
        }
    }
    Ok(())
}

fn scenario(feature: &Json, element: &Json, background: Option<&Json>, report: &mut Report) -> TestResult {
    let mut attempt = Attempt { started_at: element["start_timestamp"].timestamp(), ..Attempt::default() };
    let mut add = |list: &Json, phase| list.list().iter().for_each(|step| read_step(step, phase, &mut attempt, report));
    let background = background.unwrap_or(&Json::Null);
    add(&background["before"], Phase::Setup);
    add(&element["before"], Phase::Setup);
    add(&background["steps"], Phase::Setup);
    add(&element["steps"], Phase::Body);
    add(&element["after"], Phase::Teardown);
    // Behave says only here that a hook failed or that the scenario was left out.
    match element["status"].str() {
        "failed" | "error" | "hook_error" => attempt.status = Status::Failed,
        "skipped" | "untested" => attempt.status = Status::Skipped,
        _ => {}
    }
    let file = text::first_of([feature["uri"].str(), feature["location"].str().split(':').next().unwrap_or_default()]);
    TestResult {
        file: text::unless_blank(file.trim_start_matches("classpath:").trim_start_matches("file:")),
        description: text::unless_blank(element["description"].str()),
        tags: tags(&feature["tags"]).chain(tags(&element["tags"])).collect(),
        ..result(text::first_of([feature["name"].str(), file]), element["name"].str(), attempt)
    }
}

fn read_step(json: &Json, phase: Phase, scenario: &mut Attempt, report: &mut Report) {
    // A hook around a step says nothing unless it failed or attached something.
    let hooks = |name| {
        json[name].list().iter().filter(|it| it["result"]["status"].str() == "failed" || it["embeddings"].exists())
    };
    hooks("before").for_each(|hook| read_step(hook, phase, scenario, report));
    let (keyword, result) = (json["keyword"].str().trim(), &json["result"]);
    let argument = json["arguments"].list().first().unwrap_or(json);
    let doc_string = json["doc_string"]["value"].or(&argument["content"]).or(&json["text"]);
    // Nanoseconds, but Behave writes seconds.
    let scale = if json["step_type"].exists() { 1e3 } else { 1e-6 };
    let output = json["output"].each().iter().flat_map(Json::strs);
    let mut step = Step {
        name: text::first_of([
            &text::join([keyword, json["name"].str()], " "),
            json["match"]["location"].str(),
            "hook",
        ])
        .to_owned(),
        // cucumber-js lists hooks among the steps.
        phase: match keyword {
            "Before" => Phase::Setup,
            "After" => Phase::Teardown,
            _ => phase,
        },
        duration_ms: time::millis(result["duration"].number().unwrap_or(0.0) * scale),
        parameters: table(&argument["rows"])
            .into_iter()
            .chain(doc_string.strs().map(|it| parameter("text", it)))
            .collect(),
        output: text::join(output, "\n"),
        ..Step::default()
    };
    for it in json["embeddings"].list() {
        let media_type = it["mime_type"].or(&it["media"]["type"]).str();
        attach(&mut step, it["name"].str(), media_type, &decoded(it["data"].str()), report);
    }
    let error = text::unless_blank(&text::join(result["error_message"].strs(), "\n"));
    // Only a failure of a hook bears on the scenario.
    let is_hook = !json["name"].exists() || json["hidden"].is_true();
    let status = match result["status"].str() {
        "undefined" if is_hook => "passed",
        "" if scenario.status == Status::Passed => "passed",
        status => status,
    };
    add_step(scenario, step, status, error.as_deref().map(from_text));
    hooks("after").for_each(|hook| read_step(hook, Phase::Teardown, scenario, report));
}
