//! One test's result in full, and its attachments.

use faultline_analysis::trace;
use faultline_model::{Attempt, ContentId, LineKind, Outcome, RunId, TestId, TestResult};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Error, Result, runs, settings};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ResultDetail {
    pub full_name: String,
    pub outcome: Outcome,
    pub result: TestResult,
    /// Whose code each line of each trace is: by attempt, then by failure, then by line.
    pub trace_lines: Vec<Vec<Vec<LineKind>>>,
}

impl App {
    /// For a run from before the test was renamed, this is the result under its earlier name.
    pub fn result(&self, run: RunId, test: TestId) -> Result<ResultDetail> {
        self.read(|store| {
            let project = runs::existing(store, run)?.project;
            let earlier =
                store.renames(project)?.into_iter().filter(|(_, current)| *current == test).map(|(earlier, _)| earlier);
            let result =
                [test].into_iter().chain(earlier).find_map(|test| store.result(run, test).transpose()).transpose()?;
            let result = result.ok_or_else(|| Error::no_such("test", format!("{test} in run {run}")))?;
            let settings = settings::analysis(store, project)?;
            let annotate = |attempt: &Attempt| {
                attempt.failures.iter().map(|failure| trace::annotate(&failure.trace, &result, &settings)).collect()
            };
            let trace_lines = result.attempts.iter().map(annotate).collect();
            Ok(ResultDetail { full_name: result.full_name(), outcome: result.outcome(), trace_lines, result })
        })
    }

    pub fn attachment(&self, content: ContentId) -> Result<Vec<u8>> {
        self.read(|store| store.content(content, usize::MAX)?.ok_or_else(|| Error::no_such("attachment", content)))
    }
}
