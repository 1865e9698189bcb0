//! Where tests belong: their suites and owners.

use faultline_model::{ProjectId, TestId};
use rusqlite::params;

use crate::{Result, Store};

/// A test for which no report has named an owner.
#[derive(Clone, Debug)]
pub struct UnlabelledTest {
    pub id: TestId,
    pub suite: String,
    pub full_name: String,
    pub file: Option<String>,
    pub mapped_owner: Option<String>,
}

impl Store {
    /// Hands each test to `visit` with its suite and its owner, which is empty where it has none.
    pub fn for_each_test_place(&self, project: ProjectId, mut visit: impl FnMut(TestId, &str, &str)) -> Result<()> {
        let sql = "SELECT id, suite, coalesce(owner, mapped_owner, '') FROM tests
                   WHERE project_id = ? AND renamed_to IS NULL";
        self.scan(sql, [project.0], |row| {
            let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str()?);
            visit(TestId(row.get(0)?), text(1)?, text(2)?);
            Ok(true)
        })
    }

    pub fn unlabelled_tests(&self, project: ProjectId) -> Result<Vec<UnlabelledTest>> {
        let sql = "SELECT id, suite, full_name, file, mapped_owner FROM tests WHERE project_id = ? AND owner IS NULL";
        self.all(sql, [project.0], |row| {
            let (id, suite, full_name) = (TestId(row.get(0)?), row.get(1)?, row.get(2)?);
            Ok(UnlabelledTest { id, suite, full_name, file: row.get(3)?, mapped_owner: row.get(4)? })
        })
    }

    pub fn set_mapped_owner(&self, test: TestId, owner: Option<&str>) -> Result<()> {
        self.execute("UPDATE tests SET mapped_owner = ? WHERE id = ?", params![owner, test.0]).map(drop)
    }
}
