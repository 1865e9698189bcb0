//! Tests over time.

use faultline_agent::{Reading, Reference};
use faultline_model::{Place, TestId};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ProjectTools, Tool, run_reference, words};
use crate::history::{History, RECENT_RUNS};
use crate::paging::Search;
use crate::{Range, Result};

const TESTS: usize = 20;

/// Looks up tests' numbers by name.
#[derive(Deserialize, JsonSchema)]
pub struct FindTests {
    /// Words of the name.
    name: String,
}

/// How a test ended in the latest runs, newest first, with each failure's group and whether the test is flaky.
#[derive(Default, Deserialize, JsonSchema)]
pub struct TestHistory {
    /// The test's number.
    test: Option<TestId>,
}

/// The project's least steady tests, worst first.
#[derive(Deserialize, JsonSchema)]
pub struct FlakyTests {}

impl Tool for FindTests {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        tools.app.read(|store| {
            let search = Search::new(&self.name);
            let found = store.find_tests(tools.project, |name| search.matches(&[name]))?;
            out.heading(format!("{} of {} tests", found.len().min(TESTS), found.len()));
            for test in found.into_iter().take(TESTS) {
                let name = crate::tests::existing(store, test)?.full_name;
                out.note(format!("test {test} {name}"));
                out.mentions.push(Reference::Test { test, name });
            }
            Ok(())
        })
    }
}

impl Tool for TestHistory {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        tools.app.read(|store| {
            let named = tools.test(store, self.test)?;
            let (test, latest) = (named.renamed_to.unwrap_or(named.id), tools.run(store, None)?);
            let mut runs = store.runs_before(&latest, RECENT_RUNS - 1)?;
            runs.push(latest);
            let history = History::load_for(store, runs, &FxHashSet::from_iter([test]))?;
            out.heading(format!("History of test {test}"));
            out.note(faultline_analysis::flakiness(&history.of(test)).reason);
            out.subjects.push(Reference::Test { test, name: named.full_name });
            for outcomes in history.runs().rev() {
                let (Some(row), run) = (outcomes.row(test), &outcomes.run) else { continue };
                let group = outcomes.failure(test).map(|failure| format!(", in group {}", failure.standing.group));
                let (branch, environment) = run.lane();
                let lane: String =
                    [branch, environment].into_iter().flatten().map(|name| format!(" on {name}")).collect();
                let line = format!(
                    "run {}{lane}: {} in {} ms{}",
                    run.id,
                    words(row.outcome),
                    row.duration_ms,
                    group.unwrap_or_default()
                );
                out.fact(line, Place::History { test, runs: vec![run.id] });
                out.mentions.push(run_reference(run));
            }
            Ok(())
        })
    }
}

impl Tool for FlakyTests {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        for row in tools.app.flaky_tests(tools.project, Range::first(TESTS as u32))?.rows {
            let judged = if row.flakiness.flaky { "flaky" } else { "not flaky" };
            out.note(format!(
                "test {} {}: score {:.2}, {judged}. {}",
                row.test_id, row.test, row.flakiness.score, row.flakiness.reason
            ));
            out.mentions.push(Reference::Test { test: row.test_id, name: row.test });
        }
        Ok(())
    }
}
