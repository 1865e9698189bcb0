//! The read-only tools of the agent, of Ask and of the MCP server. They reach one project and no other.
//!
//! A tool is a struct of its arguments, whose doc comments are what a model reads about it, and a row in `tools!`.

mod history;
mod result;
mod run;
mod sources;
mod texts;

use faultline_agent::{Reading, Reference, ToolSpec, Toolbox};
use faultline_analysis::mask_secrets;
use faultline_model::{GroupId, Place, ProjectId, Run, RunId, TestId};
use faultline_store::{Store, TestRow};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub use history::TestHistory;
pub use result::TestResultTool;
pub use run::{GroupTool, RunSummary};

use crate::history::RECENT_RUNS;
use crate::masking::{clues, mask_together, project_clues};
use crate::{App, Error, Result};

pub trait Tool: DeserializeOwned + JsonSchema {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()>;
}

pub struct ProjectTools {
    pub app: App,
    pub project: ProjectId,
    pub focus: Option<Focus>,
}

/// The failures under investigation.
pub struct Focus {
    pub run: RunId,
    pub lead: TestId,
    pub members: FxHashSet<TestId>,
}

macro_rules! tools {
    ($($name:literal => $tool:ty,)*) => {
        impl Toolbox for ProjectTools {
            fn specs(&self) -> Vec<ToolSpec> {
                vec![$(spec::<$tool>($name),)*]
            }

            fn call(&self, name: &str, arguments: Map<String, Value>) -> Result<Reading, String> {
                match name {
                    $($name => self.read(parse::<$tool>(arguments)?).map_err(|error| mask_secrets(&error.to_string()).into()),)*
                    _ => Err(format!("there is no tool {name}")),
                }
            }
        }
    };
}

tools! {
    "list_runs" => run::ListRuns,
    "run_summary" => RunSummary,
    "brief" => run::BriefTool,
    "group" => GroupTool,
    "search_run" => run::SearchRun,
    "test_result" => TestResultTool,
    "read_text" => result::ReadText,
    "find_tests" => history::FindTests,
    "test_history" => TestHistory,
    "flaky_tests" => history::FlakyTests,
    "api_specification" => sources::ApiSpecification,
    "commits" => sources::CommitsTool,
    "read_source" => sources::ReadSource,
}

impl ProjectTools {
    pub fn read(&self, tool: impl Tool) -> Result<Reading> {
        let mut reading = Reading::new(mask_secrets);
        tool.read(self, &mut reading)?;
        let mut clues = self.app.read(|store| self.clues_for(store, &reading))?;
        if !clues.is_empty() {
            mask_together(reading.texts_mut().chain(&mut clues).collect());
        }
        Ok(reading)
    }

    /// From the project's runs, and from the tests that the reading names, whose names may spell out a parameter.
    fn clues_for(&self, store: &Store, reading: &Reading) -> Result<Vec<String>> {
        let mut found = project_clues(store, self.project)?;
        let named = reading.subjects.iter().chain(&reading.mentions);
        let mut tests = FxHashSet::from_iter(named.filter_map(|reference| match reference {
            Reference::Test { test, .. } => Some(*test),
            _ => None,
        }));
        let subjects = reading.subjects.iter().filter_map(|reference| match reference {
            Reference::Run { run, .. } | Reference::Group { run, .. } => Some(*run),
            Reference::Test { .. } => None,
        });
        for run in subjects.chain(store.latest_runs(self.project, RECENT_RUNS)?.iter().map(|run| run.id)) {
            if tests.is_empty() {
                break;
            }
            for (position, _) in (0..).zip(store.sheet(run)?).filter(|(_, row)| tests.remove(&row.test)) {
                found.extend(clues(store.detailed_result(run, position)?.iter().map(|result| &result.attributes)));
            }
        }
        Ok(found)
    }

    /// For a reading that holds the names, headlines or analyses of these failures.
    pub fn mask_beside(
        &self,
        failures: impl IntoIterator<Item = (RunId, TestId)>,
        reading: &mut Reading,
    ) -> Result<()> {
        self.app.read(|store| {
            Ok(failures.into_iter().try_for_each(|(run, test)| texts::mask_beside(store, run, test, reading))?)
        })
    }

    fn mask_beside_groups(&self, groups: impl Iterator<Item = (RunId, GroupId)>, reading: &mut Reading) -> Result<()> {
        let members: Vec<_> =
            self.app.read(|store| groups.map(|(run, group)| Ok(store.members(run, group)?)).collect())?;
        self.mask_beside(
            members.iter().filter_map(|members| members.first()).map(|first| (first.run, first.test)),
            reading,
        )
    }

    /// By default the run under investigation, or else the latest.
    fn run(&self, store: &Store, id: Option<RunId>) -> Result<Run> {
        match id.or(self.focus.as_ref().map(|focus| focus.run)) {
            Some(id) => {
                store.run(id)?.filter(|run| run.project == self.project).ok_or_else(|| Error::no_such("run", id))
            }
            None => store.latest_runs(self.project, 1)?.pop().ok_or_else(|| Error::no_such("run", "yet")),
        }
    }

    fn test(&self, store: &Store, id: Option<TestId>) -> Result<TestRow> {
        let id = id.or(self.focus.as_ref().map(|focus| focus.lead));
        let id = id.ok_or_else(|| Error::BadInput("give the number of a test; find_tests looks it up".into()))?;
        store.test(id)?.filter(|test| test.project == self.project).ok_or_else(|| Error::no_such("test", id))
    }

    fn is_investigated(&self, run: RunId, test: TestId) -> bool {
        self.focus.as_ref().is_some_and(|focus| focus.run == run && focus.members.contains(&test))
    }

    /// Of a whole result, as seen from the run under investigation.
    fn place(&self, run: RunId, test: TestId) -> Place {
        match &self.focus {
            Some(focus) if focus.run == run => Place::Test { test },
            _ => Place::History { test, runs: vec![run] },
        }
    }
}

fn run_reference(run: &Run) -> Reference {
    Reference::Run { run: run.id, name: run.name.clone() }
}

/// A code such as `passed_on_retry`, as words.
fn words(code: impl serde::Serialize) -> String {
    serde_json::to_value(code).unwrap_or_default().as_str().unwrap_or_default().replace('_', " ")
}

/// In the plainest JSON Schema, because local servers refuse a list of types or an unknown format.
fn spec<T: JsonSchema>(name: &str) -> ToolSpec {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let full = settings.into_generator().into_root_schema_for::<T>().to_value();
    let describe = |schema: &Value| schema["description"].as_str().unwrap_or_default().replace('\n', " ");
    let plain = |(name, field): (&String, &Value)| {
        let kind = field["type"].get(0).unwrap_or(&field["type"]);
        (name.clone(), serde_json::json!({ "type": kind, "description": describe(field) }))
    };
    let properties: Map<_, _> = full["properties"].as_object().into_iter().flatten().map(plain).collect();
    let mut schema = Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]);
    schema.extend(full.get("required").map(|required| ("required".to_owned(), required.clone())));
    ToolSpec { name: name.to_owned(), description: describe(&full), schema }
}

/// Models mix up `7` and `"7"`, so each value is read as its field's type.
fn parse<T: Tool>(mut arguments: Map<String, Value>) -> Result<T, String> {
    let schema = spec::<T>("").schema;
    for (name, value) in &mut arguments {
        match (schema["properties"][name.as_str()]["type"].as_str(), &*value) {
            (None, _) => return Err(format!("this tool takes no argument “{name}”")),
            (Some("integer"), Value::String(text)) if text.is_empty() => *value = Value::Null,
            (Some("integer"), Value::String(text)) => *value = text.parse::<i64>().map_or(value.clone(), Value::from),
            (Some("string"), Value::Number(number)) => *value = number.to_string().into(),
            _ => {}
        }
    }
    serde_json::from_value(arguments.into()).map_err(|error| format!("the arguments do not fit: {error}"))
}
