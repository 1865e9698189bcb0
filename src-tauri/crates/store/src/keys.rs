//! Between this database's ids and the digests that are the same in every database.

use faultline_model::{ContentId, ProjectId, RunId, TestId, TestResult};
use rusqlite::{Row, params};

use crate::{Anchor, Result, Store, StoreError, codec};

fn digest(row: &Row<'_>) -> rusqlite::Result<ContentId> {
    Ok(ContentId(u128::from_be_bytes(row.get(0)?)))
}

fn missing(what: &str) -> StoreError {
    StoreError::Damaged(format!("a {what} that a decision names is missing"))
}

impl Store {
    pub fn test_key(&self, test: TestId) -> Result<ContentId> {
        self.one("SELECT key FROM tests WHERE id = ?", [test.0], digest)?.ok_or_else(|| missing("test"))
    }

    /// Of its test and its shape.
    pub fn anchor_keys(&self, anchor: &Anchor) -> Result<(ContentId, u64)> {
        let shape = self.one("SELECT key FROM shapes WHERE id = ?", [anchor.shape.0], |row| row.get::<_, i64>(0))?;
        Ok((self.test_key(anchor.test)?, shape.ok_or_else(|| missing("failure"))?.cast_unsigned()))
    }

    pub fn find_test(&self, project: ProjectId, key: ContentId) -> Result<Option<TestId>> {
        let sql = "SELECT id FROM tests WHERE key = ? AND project_id = ?";
        self.one(sql, params![codec::id_bytes(key), project.0], |row| Ok(TestId(row.get(0)?)))
    }

    /// Adds it, under the name in `result`, where no run has had it yet.
    pub fn test_with_key(&self, project: ProjectId, key: ContentId, result: &TestResult) -> Result<TestId> {
        let add = || {
            self.insert(
                "INSERT INTO tests (project_id, key, suite, full_name, outside_tests) VALUES (?, ?, ?, ?, ?)",
                params![project.0, codec::id_bytes(key), result.suite, result.full_name(), result.outside_tests],
            )
        };
        self.find_test(project, key)?.map_or_else(|| add().map(TestId), Ok)
    }

    /// Of each set of report files that went into a run.
    pub fn import_digests(&self, run: RunId) -> Result<Vec<ContentId>> {
        self.all("SELECT digest FROM imports WHERE run_id = ?", [run.0], digest)
    }
}
