//! A project's tests over time: search, one test's story, flakiness and renames.

mod flaky;
mod leaderboard;
mod renames;

use faultline_model::{Flakiness, Outcome, PastResult, ProjectId, Run, RunId, TestId};
use faultline_store::{Store, TestRow};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use flaky::FlakyTest;
pub use leaderboard::FlakyList;
pub(crate) use leaderboard::Leaderboard;
pub use renames::{RenameSuggestion, TestName};

use crate::decisions::Ledger;
use crate::history::{History, RECENT_RUNS};
use crate::paging::Search;
use crate::triage::{FailureView, failure_view};
use crate::{App, Error, Page, Range, Result};

/// How many of a project's latest runs a test's story goes back.
const STORY_RUNS: u32 = 200;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct TestFilter {
    /// Words to find in the full name.
    pub text: String,
    /// In `run`. Empty for all tests.
    pub outcomes: Vec<Outcome>,
    /// The latest by default.
    pub run: Option<RunId>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TestSummary {
    pub id: TestId,
    pub full_name: String,
    pub suite: String,
    pub owner: Option<String>,
    /// Over the project's latest runs, oldest first.
    pub history: Vec<PastResult>,
    pub flakiness: Flakiness,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TestStory {
    pub test: TestSummary,
    /// Newest first.
    pub results: Vec<StoryEntry>,
    /// The names that it had before, whose results are part of its story.
    pub earlier_names: Vec<TestName>,
    /// Tests that went away as this one appeared, most alike first.
    pub likely_earlier_names: Vec<TestName>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StoryEntry {
    pub run: Run,
    pub outcome: Outcome,
    pub duration_ms: u32,
    pub failure: Option<FailureView>,
}

impl App {
    /// Those that failed in the run come first.
    pub fn tests(&self, project: ProjectId, filter: &TestFilter, range: Range) -> Result<Page<TestSummary>> {
        self.read(|store| {
            let (search, recent) = (Search::new(&filter.text), store.latest_runs(project, RECENT_RUNS)?);
            let sheet = filter.run.or(recent.first().map(|run| run.id)).map(|run| store.sheet(run)).transpose()?;
            let outcomes: FxHashMap<_, _> = sheet.iter().flatten().map(|row| (row.test, row.outcome)).collect();
            let mut tests = store.find_tests(project, |name| search.matches(&[name]))?;
            if !filter.outcomes.is_empty() {
                tests.retain(|test| outcomes.get(test).is_some_and(|outcome| filter.outcomes.contains(outcome)));
            }
            tests.sort_by_cached_key(|test| match outcomes.get(test) {
                Some(Outcome::Failed) => 0_u8,
                Some(Outcome::PassedOnRetry) => 1,
                Some(_) => 2,
                None => 3,
            });
            let Page { total, rows } = range.page(tests, Ok)?;
            let history = History::load_for(store, recent, &rows.iter().copied().collect())?;
            let summary = |test| Ok(TestSummary::of(existing(store, test)?, history.of(test)));
            Ok(Page { total, rows: rows.into_iter().map(summary).collect::<Result<_>>()? })
        })
    }

    /// The one test that is named `name`, or else whose name contains it.
    pub fn test_named(&self, project: ProjectId, name: &str) -> Result<TestId> {
        self.read(|store| {
            let tests = store.find_tests(project, |full_name| full_name.contains(name))?;
            let named = tests.into_iter().map(|test| Ok((test, existing(store, test)?.full_name)));
            choose_by_name(name, named.collect::<Result<_>>()?)
        })
    }

    pub fn test_story(&self, test: TestId) -> Result<TestStory> {
        self.read(|store| {
            let mut test = existing(store, test)?;
            if let Some(current) = test.renamed_to {
                test = existing(store, current)?;
            }
            let runs = store.latest_runs(test.project, STORY_RUNS)?;
            let recent = FxHashSet::from_iter(runs.iter().take(RECENT_RUNS as usize).map(|run| run.id));
            let history = History::load_for(store, runs, &FxHashSet::from_iter([test.id]))?;
            let earlier_names = renames::earlier_names(store, &test)?;
            let ledger = Ledger::load(store, test.project)?;
            let mut results = Vec::new();
            for outcomes in history.runs().rev() {
                let Some(row) = outcomes.row(test.id) else { continue };
                let mut failure = None;
                for id in
                    earlier_names.iter().map(|name| name.id).chain([test.id]).filter(|_| row.outcome.has_failure())
                {
                    if let Some((row, text)) = store.failure_with_text(outcomes.run.id, id)? {
                        failure = Some(failure_view(&row, &text, &store.finding_brief(row.finding)?, &ledger));
                    }
                }
                results.push(StoryEntry {
                    run: outcomes.run.clone(),
                    outcome: row.outcome,
                    duration_ms: row.duration_ms,
                    failure,
                });
            }
            let first_run = results.last().map(|entry| &entry.run);
            let likely_earlier_names =
                first_run.map(|run| renames::likely_earlier_names(store, &test, run)).transpose()?;
            let past = history.of(test.id).into_iter().filter(|past| recent.contains(&past.run)).collect();
            let likely_earlier_names = likely_earlier_names.unwrap_or_default();
            Ok(TestStory { test: TestSummary::of(test, past), results, earlier_names, likely_earlier_names })
        })
    }
}

impl TestSummary {
    fn of(test: TestRow, history: Vec<PastResult>) -> Self {
        let flakiness = faultline_analysis::flakiness(&history);
        Self { id: test.id, full_name: test.full_name, suite: test.suite, owner: test.owner, history, flakiness }
    }
}

pub(crate) fn existing(store: &Store, test: TestId) -> Result<TestRow> {
    store.test(test)?.ok_or_else(|| Error::no_such("test", test))
}

/// The one test that a typed name means: by its full name, else by its own name, else by any part.
pub fn choose_by_name<T: Copy>(typed: &str, tests: Vec<(T, String)>) -> Result<T> {
    let own_name = format!("{}{typed}", faultline_model::NAME_SEPARATOR);
    let closeness = |name: &str| (name == typed, name.ends_with(&own_name), name.contains(typed));
    let best = tests.iter().map(|(_, name)| closeness(name)).max().filter(|(.., contains)| *contains);
    let matching: Vec<_> = tests.iter().filter(|(_, name)| Some(closeness(name)) == best).collect();
    match matching.as_slice() {
        [] => Err(Error::no_such("test named", format!("“{typed}” here"))),
        [(test, _)] => Ok(*test),
        several => {
            let names: Vec<&str> = several.iter().take(5).map(|(_, name)| name.as_str()).collect();
            Err(Error::BadInput(format!(
                "“{typed}” fits {} tests, among them:\n  {}",
                several.len(),
                names.join("\n  ")
            )))
        }
    }
}
