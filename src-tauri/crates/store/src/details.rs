//! Whole results, in compressed pages. Neighbours in a run are much alike, so a page packs far better than one result.

use std::io;

use faultline_model::{Attempt, ContentId, NAME_SEPARATOR, Outcome, RunId, Status, Step, TestId, TestResult};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::contents::DraftContents;
use crate::spool::{Spool, Spooled};
use crate::{Result, SheetRow, Store, StoreError, codec};

const PAGE_BYTES: usize = 64 << 10;
/// Texts from this length on are stored by content. A shorter one packs smaller beside its neighbours, and its entry in
/// the index would cost a write of a whole database page.
const LONG_TEXT_BYTES: usize = 4096;

#[derive(Serialize, Deserialize)]
struct Entry<'page> {
    position: u32,
    /// The long texts that were taken out of `json`, each by its place in [`for_each_text`]'s order.
    texts: Vec<(u32, u128)>,
    json: &'page [u8],
}

/// The order is part of the stored format.
fn for_each_text(result: &mut TestResult, visit: &mut impl FnMut(&mut String)) {
    fn in_steps(steps: &mut [Step], visit: &mut impl FnMut(&mut String)) {
        for step in steps {
            visit(&mut step.output);
            in_steps(&mut step.steps, visit);
        }
    }
    for attempt in &mut result.attempts {
        for failure in &mut attempt.failures {
            visit(&mut failure.message);
            visit(&mut failure.trace);
        }
        attempt.logs.iter_mut().for_each(|log| visit(&mut log.text));
        in_steps(&mut attempt.steps, visit);
    }
}

fn put_back(result: &mut TestResult, texts: Vec<(u32, String)>) {
    let mut texts = texts.into_iter().peekable();
    let mut place = 0;
    for_each_text(result, &mut |text| {
        if let Some((_, long)) = texts.next_if(|(at, _)| *at == place) {
            *text = long;
        }
        place += 1;
    });
}

/// Whether the test's name and its sheet row say all that there is to say.
pub fn is_plain(result: &TestResult) -> bool {
    let TestResult {
        suite: _,
        name: _,
        parameters,
        variant,
        outside_tests,
        attempts,
        file,
        description,
        owner,
        tags,
        links,
        attributes,
    } = result;
    let [
        Attempt {
            status,
            started_at: None,
            duration_ms: _,
            separate_launch: false,
            failures,
            steps,
            logs,
            attachments,
        },
    ] = attempts.as_slice()
    else {
        return false;
    };
    *status != Status::Failed
        && !outside_tests
        && [variant, file, description, owner].iter().all(|field| field.is_none())
        && parameters.len() + tags.len() + links.len() + attributes.len() == 0
        && failures.len() + steps.len() + logs.len() + attachments.len() == 0
}

/// The pages of a run that is not stored yet.
#[derive(Default)]
pub struct DraftPages {
    spool: Spool,
    closed: Vec<(u32, Spooled)>,
    open: Vec<u8>,
    first_position: u32,
}

impl DraftPages {
    /// `result` is as it was when this returns.
    pub fn add(&mut self, position: u32, result: &mut TestResult, contents: &mut DraftContents) -> io::Result<()> {
        let (mut taken, mut place) = (Vec::new(), 0);
        for_each_text(result, &mut |text| {
            if text.len() >= LONG_TEXT_BYTES {
                taken.push((place, std::mem::take(text)));
            }
            place += 1;
        });
        let texts =
            taken.iter().map(|(place, text)| Ok((*place, contents.add_text(text)?.0))).collect::<io::Result<_>>()?;
        let json = serde_json::to_vec(result)?;
        put_back(result, taken);

        if self.open.is_empty() {
            self.first_position = position;
        }
        postcard::to_io(&Entry { position, texts, json: &json }, &mut self.open).map_err(io::Error::other)?;
        if self.open.len() >= PAGE_BYTES { self.close_page() } else { Ok(()) }
    }

    fn close_page(&mut self) -> io::Result<()> {
        if !self.open.is_empty() {
            self.closed.push((self.first_position, self.spool.put(&self.open)?));
            self.open.clear();
        }
        Ok(())
    }
}

fn entries(mut page: &[u8]) -> impl Iterator<Item = Result<Entry<'_>>> {
    std::iter::from_fn(move || {
        (!page.is_empty()).then(|| {
            let (entry, rest) = postcard::take_from_bytes(std::mem::take(&mut page))?;
            page = rest;
            Ok(entry)
        })
    })
}

impl Store {
    /// One test's whole result in a run.
    pub fn result(&self, run: RunId, test: TestId) -> Result<Option<TestResult>> {
        if let Some(failure) = self.failure(run, test)? {
            return self.detailed_result(run, failure.position);
        }
        let found = (0..).zip(self.sheet(run)?).find(|(_, row)| row.test == test);
        let Some((position, row)) = found else { return Ok(None) };
        self.detailed_result(run, position)?.map_or_else(|| self.plain_result(&row), Ok).map(Some)
    }

    /// The result at a position of the run's sheet, unless it holds nothing beyond its outcome and duration.
    pub fn detailed_result(&self, run: RunId, position: u32) -> Result<Option<TestResult>> {
        let sql =
            "SELECT page FROM details WHERE run_id = ? AND first_position <= ? ORDER BY first_position DESC LIMIT 1";
        let page = self.one(sql, params![run.0, position], |row| Ok(codec::decompress(codec::blob(row, 0)?)))?;
        for entry in entries(&page.transpose()?.unwrap_or_default()) {
            let entry = entry?;
            if entry.position == position {
                return self.unpack_result(&entry).map(Some);
            }
        }
        Ok(None)
    }

    /// Streams the results that hold more than an outcome and a duration and whose position `wanted` accepts.
    pub fn for_each_detailed_result(
        &self,
        run: RunId,
        wanted: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32, TestResult) -> Result<()>,
    ) -> Result<()> {
        self.scan("SELECT page FROM details WHERE run_id = ? ORDER BY first_position", [run.0], |row| {
            for entry in entries(&codec::decompress(codec::blob(row, 0)?)?) {
                let entry = entry?;
                if wanted(entry.position) {
                    visit(entry.position, self.unpack_result(&entry)?)?;
                }
            }
            Ok(true)
        })
    }

    /// Streams every result of a run, in the order the tests ran.
    pub fn for_each_result(&self, run: RunId, mut visit: impl FnMut(TestResult) -> Result<()>) -> Result<()> {
        let sheet = self.sheet(run)?;
        let mut rows = (0..).zip(&sheet);
        self.for_each_detailed_result(
            run,
            |_| true,
            |position, result| {
                for (_, row) in rows.by_ref().take_while(|(at, _)| *at < position) {
                    visit(self.plain_result(row)?)?;
                }
                visit(result)
            },
        )?;
        rows.try_for_each(|(_, row)| visit(self.plain_result(row)?))
    }

    pub(crate) fn save_pages(&self, run: RunId, mut pages: DraftPages) -> Result<()> {
        pages.close_page()?;
        self.execute("DELETE FROM details WHERE run_id = ?", [run.0])?;
        for (first_position, page) in pages.closed {
            self.execute(
                "INSERT INTO details VALUES (?, ?, ?)",
                params![run.0, first_position, pages.spool.get(page)?],
            )?;
        }
        Ok(())
    }

    fn unpack_result(&self, entry: &Entry<'_>) -> Result<TestResult> {
        let mut result = serde_json::from_slice(entry.json)?;
        let text = |&(place, id): &(u32, u128)| {
            let text = self.content(ContentId(id), usize::MAX)?.and_then(|bytes| String::from_utf8(bytes).ok());
            Ok((place, text.ok_or_else(|| StoreError::Damaged("a stored text is missing".into()))?))
        };
        put_back(&mut result, entry.texts.iter().map(text).collect::<Result<_>>()?);
        Ok(result)
    }

    fn plain_result(&self, row: &SheetRow) -> Result<TestResult> {
        let test = self.test(row.test)?.ok_or_else(|| StoreError::Damaged("a test's name is missing".into()))?;
        let name_starts = if test.suite.is_empty() { 0 } else { test.suite.len() + NAME_SEPARATOR.len() };
        let status = if row.outcome == Outcome::Skipped { Status::Skipped } else { Status::Passed };
        Ok(TestResult {
            name: test.full_name.get(name_starts..).unwrap_or_default().to_owned(),
            suite: test.suite,
            attempts: vec![Attempt { status, duration_ms: row.duration_ms, ..Attempt::default() }],
            ..TestResult::default()
        })
    }
}
