//! A run's outcomes as one packed value, because a row for each result would be most of the file and of an import's time.

use faultline_model::{Outcome, RunId, TestId};
use rusqlite::params;

use crate::{Result, Store, codec};

/// A result's place in the list is its position in the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetRow {
    pub test: TestId,
    pub outcome: Outcome,
    pub outside_tests: bool,
    pub duration_ms: u32,
}

/// The step from the last test's id, which is mostly 1; the outcome's code; the duration.
type Packed = (i64, u8, u32);

const OUTCOMES: [Outcome; 4] = [Outcome::Passed, Outcome::PassedOnRetry, Outcome::Failed, Outcome::Skipped];
const OUTSIDE_TESTS: u8 = 4;

fn pack(rows: impl Iterator<Item = SheetRow>) -> postcard::Result<Vec<u8>> {
    let mut last = 0;
    let pack_row = |row: SheetRow| {
        let step = row.test.0 - std::mem::replace(&mut last, row.test.0);
        let outcome = OUTCOMES.iter().position(|outcome| *outcome == row.outcome).unwrap_or(0) as u8;
        (step, outcome | if row.outside_tests { OUTSIDE_TESTS } else { 0 }, row.duration_ms)
    };
    postcard::to_stdvec(&rows.map(pack_row).collect::<Vec<Packed>>())
}

fn unpack(bytes: &[u8]) -> postcard::Result<Vec<SheetRow>> {
    let mut test = 0_i64;
    let unpack_row = |(step, code, duration_ms): Packed| {
        test = test.wrapping_add(step);
        let outcome = OUTCOMES[usize::from(code) % OUTCOMES.len()];
        SheetRow { test: TestId(test), outcome, outside_tests: code & OUTSIDE_TESTS != 0, duration_ms }
    };
    Ok(postcard::from_bytes::<Vec<Packed>>(bytes)?.into_iter().map(unpack_row).collect())
}

impl Store {
    /// In the order the tests ran.
    pub fn sheet(&self, run: RunId) -> Result<Vec<SheetRow>> {
        let rows =
            self.one("SELECT rows FROM sheets WHERE run_id = ?", [run.0], |row| Ok(unpack(codec::blob(row, 0)?)))?;
        Ok(rows.transpose()?.unwrap_or_default())
    }

    pub(crate) fn save_sheet(&self, run: RunId, rows: impl Iterator<Item = SheetRow>) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO sheets VALUES (?, ?)", params![run.0, pack(rows)?]).map(drop)
    }
}
