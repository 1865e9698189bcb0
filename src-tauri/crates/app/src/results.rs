//! One test's result in full, and its attachments.

use std::path::Path;

use faultline_analysis::{Comparison, trace};
use faultline_model::{Attempt, ContentId, Failure, LineKind, Outcome, RunId, TestId, TestResult};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Error, Result, files, runs, settings};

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
            let mut result = result.ok_or_else(|| Error::no_such("test", format!("{test} in run {run}")))?;
            result.attempts.iter_mut().flat_map(|attempt| &mut attempt.failures).for_each(find_compared_values);
            let settings = settings::analysis(store, project)?;
            let annotate = |attempt: &Attempt| {
                attempt.failures.iter().map(|failure| trace::annotate(&failure.trace, &result, &settings)).collect()
            };
            let trace_lines = result.attempts.iter().map(annotate).collect();
            Ok(ResultDetail { full_name: result.full_name(), outcome: result.outcome(), trace_lines, result })
        })
    }

    pub fn save_attachment(&self, content: ContentId, path: &Path) -> Result<()> {
        self.check_not_in_use(path)?;
        files::write(path, &self.attachment(content)?)
    }

    pub fn attachment(&self, content: ContentId) -> Result<Vec<u8>> {
        self.read(|store| store.content(content, usize::MAX)?.ok_or_else(|| Error::no_such("attachment", content)))
    }
}

/// Most formats give the two sides of a failed comparison only within its message.
fn find_compared_values(failure: &mut Failure) {
    if failure.expected.is_none()
        && failure.actual.is_none()
        && let Some(found) = Comparison::of(failure, &failure.message)
        // Long values are shortened, which may cut off where they differ.
        && found.expected != found.actual
        && !found.says_nothing()
    {
        (failure.expected, failure.actual) = (Some(found.expected), Some(found.actual));
    }
}
