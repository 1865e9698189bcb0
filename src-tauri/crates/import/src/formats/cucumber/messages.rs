//! One message a line. Each refers to earlier ones by id: a run of a test case, to the test case, to its pickle.

use std::io::BufRead;

use faultline_model::{Attempt, Failure, Phase, Status, Step, TestResult, Timestamp};
use rustc_hash::FxHashMap;

use super::{add_step, attach, decoded, table, tags};
use crate::error::{Parsed, broken};
use crate::formats::{Format, Reader};
use crate::report::{Report, failed, parameter};
use crate::syntax::failure::{failure, from_text};
use crate::syntax::json::Json;
use crate::syntax::lines::{self, Line};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "Cucumber messages",
    recognise: |head| {
        head.has("meta") && head.mentions("\"protocolVersion\"")
            || head.has_any(&["source", "gherkinDocument", "pickle", "testRunStarted"])
                && ["cucumber.gherkin", "\"gherkinDocument\"", "\"testCaseStarted\""].iter().any(|it| head.mentions(it))
    },
    reader: Reader::Lines(read),
};

type ById<T> = FxHashMap<String, T>;

#[derive(Default)]
struct Stream {
    feature_names: ById<String>,
    /// The keyword of each step, and the values of each row of examples.
    keywords: ById<String>,
    rows: ById<Vec<faultline_model::Parameter>>,
    pickles: ById<TestResult>,
    /// Of pickles, and hooks.
    templates: ById<Step>,
    test_steps: ById<Step>,
    cases: ById<TestResult>,
    running: ById<Running>,
    a_test_failed: bool,
}

#[derive(Default)]
struct Running {
    case: String,
    attempt: Attempt,
    /// Steps that got an attachment and have not ended yet.
    steps: ById<Step>,
}

fn read(source: &mut dyn BufRead, report: &mut Report) -> Parsed {
    let mut stream = Stream::default();
    lines::each_record(source, |line| match line {
        Line::Record(envelope) => envelope.fields().try_for_each(|(kind, message)| stream.take(kind, message, report)),
        Line::Stray(_) => Ok(()),
    })?;
    if stream.running.is_empty() && stream.cases.values().all(|case| case.attempts.is_empty()) {
        Ok(())
    } else {
        broken("it is cut off: a scenario starts and never ends")
    }
}

fn millis(json: &Json) -> f64 {
    json["seconds"].number().unwrap_or(0.0) * 1e3 + json["nanos"].number().unwrap_or(0.0) / 1e6
}

fn timestamp(message: &Json) -> Option<Timestamp> {
    time::epoch(millis(&message["timestamp"]))
}

fn error(result: &Json) -> Option<Failure> {
    let exception = &result["exception"];
    let trace = exception["stackTrace"].or(&result["message"]).str();
    match exception["type"].str() {
        "" => text::unless_blank(trace).as_deref().map(from_text),
        error_type => Some(failure(error_type, exception["message"].str(), trace)),
    }
}

impl Stream {
    fn take(&mut self, kind: &str, message: &Json, report: &mut Report) -> Parsed {
        let id = || message["id"].shown();
        match kind {
            "meta" => {
                let (ci, git) = (&message["ci"], &message["ci"]["git"]);
                let facts = [("branch", &git["branch"]), ("commit", &git["revision"]), ("build", &ci["buildNumber"])];
                facts.into_iter().for_each(|(key, value)| report.set(key, value.str()));
            }
            "gherkinDocument" => {
                self.feature_names.insert(message["uri"].shown(), message["feature"]["name"].shown());
                self.read_gherkin(&message["feature"]);
            }
            "pickle" => self.read_pickle(message),
            "hook" => {
                let name = text::first_of([message["name"].str(), "hook"]).to_owned();
                self.templates.insert(id(), Step { name, ..Step::default() });
            }
            "testCase" => self.read_case(message),
            "testRunStarted" => report.saw_time(timestamp(message)),
            "testCaseStarted" => {
                let attempt = Attempt { started_at: timestamp(message), ..Attempt::default() };
                self.running
                    .insert(id(), Running { case: message["testCaseId"].shown(), attempt, ..Running::default() });
            }
            "attachment" | "testStepFinished" => self.read_step_event(message, report),
            "testCaseFinished" => return self.finish_case(message, report),
            "parseError" => {
                let error = from_text(message["message"].str());
                return report.add_outside(message["source"]["uri"].str(), "(file)", failed(error));
            }
            "testRunHookFinished" if message["result"]["status"].str() == "FAILED" => {
                self.a_test_failed = true;
                return report.add_outside("", "(hook)", failed(error(&message["result"]).unwrap_or_default()));
            }
            "testRunFinished" if message["exception"].exists() && !self.a_test_failed => {
                return report.add_outside("", "(outside any test)", failed(error(message).unwrap_or_default()));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_gherkin(&mut self, parent: &Json) {
        for (_, child) in parent["children"].list().iter().flat_map(Json::fields) {
            for step in child["steps"].list() {
                self.keywords.insert(step["id"].shown(), step["keyword"].shown());
            }
            for examples in child["examples"].list() {
                for row in examples["tableBody"].list() {
                    let cells = examples["tableHeader"]["cells"].list().iter().zip(row["cells"].list());
                    let values = cells.map(|(name, cell)| parameter(name["value"].str(), cell["value"].str()));
                    self.rows.insert(row["id"].shown(), values.collect());
                }
            }
            self.read_gherkin(child);
        }
    }

    fn read_pickle(&mut self, pickle: &Json) {
        for step in pickle["steps"].list() {
            let keyword = step["astNodeIds"].strs().find_map(|id| self.keywords.get(id)).map_or("", String::as_str);
            let doc_string = step["argument"]["docString"]["content"].strs().map(|it| parameter("text", it));
            let parameters = table(&step["argument"]["dataTable"]["rows"]).into_iter().chain(doc_string).collect();
            let name = [keyword, step["text"].str()].concat();
            self.templates.insert(step["id"].shown(), Step { name, parameters, ..Step::default() });
        }
        let (uri, name) = (pickle["uri"].str(), pickle["name"].str());
        let row = pickle["astNodeIds"].strs().find_map(|id| self.rows.get(id)).cloned().unwrap_or_default();
        // A name that spells out its row needs no parameters. The row is kept, since its headings say what is a secret.
        let is_spelled_out = row.iter().any(|it| name.contains(&it.value));
        let (parameters, spelled_out) = if is_spelled_out { (Vec::new(), row) } else { (row, Vec::new()) };
        let test = TestResult {
            suite: text::first_of([self.feature_names.get(uri).map_or("", String::as_str), uri]).to_owned(),
            name: name.to_owned(),
            parameters,
            attributes: spelled_out.into_iter().map(|it| (it.name, it.value)).collect(),
            file: text::unless_blank(uri),
            tags: tags(&pickle["tags"]).collect(),
            ..TestResult::default()
        };
        self.pickles.insert(pickle["id"].shown(), test);
    }

    fn read_case(&mut self, case: &Json) {
        let mut hook_phase = Phase::Setup;
        for step in case["testSteps"].list() {
            let is_hook = step["hookId"].exists();
            let template = self.templates.get(step["hookId"].or(&step["pickleStepId"]).str()).cloned();
            let phase = if is_hook { hook_phase } else { Phase::Body };
            hook_phase = if is_hook { hook_phase } else { Phase::Teardown };
            self.test_steps.insert(step["id"].shown(), Step { phase, ..template.unwrap_or_default() });
        }
        self.cases.insert(case["id"].shown(), self.pickles.get(case["pickleId"].str()).cloned().unwrap_or_default());
    }

    fn read_step_event(&mut self, message: &Json, report: &mut Report) {
        let Some(running) = self.running.get_mut(message["testCaseStartedId"].str()) else { return };
        let (id, result) = (message["testStepId"].str(), &message["testStepResult"]);
        let mut step = running.steps.remove(id).or_else(|| self.test_steps.get(id).cloned()).unwrap_or_default();
        if result.exists() {
            step.duration_ms = time::millis(millis(&result["duration"]));
            return add_step(&mut running.attempt, step, result["status"].str(), error(result));
        }
        let body = message["body"].str();
        let content = if message["contentEncoding"].str() == "BASE64" { decoded(body) } else { body.into() };
        attach(&mut step, message["fileName"].str(), message["mediaType"].str(), &content, report);
        running.steps.insert(id.to_owned(), step);
    }

    fn finish_case(&mut self, message: &Json, report: &mut Report) -> Parsed {
        let Some(mut running) = self.running.remove(message["testCaseStartedId"].str()) else { return Ok(()) };
        running.attempt.attachments.extend(running.steps.into_values().flat_map(|step| step.attachments));
        self.a_test_failed |= running.attempt.status == Status::Failed;
        let case = self.cases.entry(running.case).or_default();
        case.attempts.push(running.attempt);
        if message["willBeRetried"].is_true() {
            return Ok(());
        }
        let attempts = std::mem::take(&mut case.attempts);
        report.add(TestResult { attempts, ..case.clone() })
    }
}
