use std::borrow::Cow;
use std::io::{self, Read};

use faultline_model::{ContentId, Counts, Outcome, ResultSink, Run, RunId, TestId, TestResult};
use rustc_hash::FxHashMap;

use crate::contents::DraftContents;
use crate::details::{self, DraftPages};
use crate::{Result, SheetRow, Store, TestIds};

/// A result with a failure to analyse.
#[derive(Clone, Debug)]
pub struct FailedTest {
    pub test: TestId,
    /// Its place in the order the tests ran.
    pub position: u32,
    pub result: TestResult,
}

pub struct DraftRow {
    pub key: ContentId,
    pub full_name: String,
    suite_length: usize,
    pub file: Option<String>,
    pub owner: Option<String>,
    pub outside_tests: bool,
    outcome: Outcome,
    duration_ms: u32,
}

impl DraftRow {
    pub fn suite(&self) -> &str {
        &self.full_name[..self.suite_length]
    }
}

/// A run being packed for the database. Of its results only the names and the failures stay in memory.
pub struct RunDraft {
    identity: fn(&str) -> Cow<'_, str>,
    namesakes: FxHashMap<ContentId, u32>,
    rows: Vec<DraftRow>,
    failed: Vec<(u32, TestResult)>,
    pages: DraftPages,
    contents: DraftContents,
    duration_ms: u64,
}

impl RunDraft {
    /// `identity` turns a full name into what stays the same from run to run.
    pub fn new(identity: fn(&str) -> Cow<'_, str>) -> Self {
        Self {
            identity,
            namesakes: FxHashMap::default(),
            rows: Vec::new(),
            failed: Vec::new(),
            pages: DraftPages::default(),
            contents: DraftContents::default(),
            duration_ms: 0,
        }
    }

    /// The identities of its tests.
    pub fn test_keys(&self) -> impl ExactSizeIterator<Item = ContentId> {
        self.rows.iter().map(|row| row.key)
    }

    /// Different tests of one run can share a name. They are told apart by their order.
    fn unique_key(&mut self, identity: &str) -> ContentId {
        let key = ContentId::of(identity.as_bytes());
        let count = self.namesakes.entry(key).or_default();
        *count += 1;
        if *count == 1 { key } else { ContentId::of(format!("{identity}\0{count}").as_bytes()) }
    }
}

impl ResultSink for RunDraft {
    fn result(&mut self, mut result: TestResult) -> io::Result<()> {
        let position = self.rows.len() as u32;
        let full_name = result.full_name();
        let identity = (self.identity)(&full_name);
        let key = self.unique_key(&identity);
        if identity != full_name || !details::is_plain(&result) {
            self.pages.add(position, &mut result, &mut self.contents)?;
        }
        self.duration_ms += result.attempts.iter().map(|attempt| u64::from(attempt.duration_ms)).sum::<u64>();
        self.contents.used.extend(result.attachments_mut().iter().filter_map(|attachment| attachment.content));
        let outcome = result.outcome();
        self.rows.push(DraftRow {
            key,
            full_name,
            suite_length: result.suite.len(),
            file: result.file.clone(),
            owner: result.owner.clone(),
            outside_tests: result.outside_tests,
            outcome,
            duration_ms: result.duration_ms(),
        });
        if outcome.has_failure() {
            self.failed.push((position, result));
        }
        Ok(())
    }

    fn attachment(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)> {
        self.contents.add_file(content)
    }
}

impl Store {
    /// Saves `run` with the draft as its results, in place of any it had, and fills in its id and totals.
    /// Returns what is now to be analysed.
    pub fn save_results(&self, run: &mut Run, draft: RunDraft, ids: &mut TestIds) -> Result<Vec<FailedTest>> {
        (run.counts, run.run_failures, run.duration_ms) = (Counts::default(), 0, draft.duration_ms);
        for row in &draft.rows {
            if row.outside_tests {
                run.run_failures += u32::from(row.outcome == Outcome::Failed);
            } else {
                run.counts.add(row.outcome);
            }
        }
        self.save_run(run)?;
        let tests = self.intern_tests(run.project, &draft.rows, ids)?;
        let sheet = draft.rows.iter().zip(&tests).map(|(row, &test)| SheetRow {
            test,
            outcome: row.outcome,
            outside_tests: row.outside_tests,
            duration_ms: row.duration_ms,
        });
        self.save_sheet(run.id, sheet)?;
        self.save_pages(run.id, draft.pages)?;
        self.save_contents(run.id, draft.contents)?;
        let failed = |(position, result)| FailedTest { test: tests[position as usize], position, result };
        Ok(draft.failed.into_iter().map(failed).collect())
    }

    /// What [`Self::save_results`] returned, read back.
    pub fn failed_tests(&self, run: RunId) -> Result<Vec<FailedTest>> {
        let sheet = self.sheet(run)?;
        let failed_at = |position: u32| sheet.get(position as usize).is_some_and(|row| row.outcome.has_failure());
        let mut failed = Vec::new();
        self.for_each_detailed_result(run, failed_at, |position, result| {
            failed.push(FailedTest { test: sheet[position as usize].test, position, result });
            Ok(())
        })?;
        Ok(failed)
    }
}
