//! The `tests` table: each test's name, stored once.

use faultline_model::{ContentId, ProjectId, TestId};
use rusqlite::{Row, params};
use rustc_hash::FxHashMap;

use crate::draft::DraftRow;
use crate::{Result, Store, codec};

#[derive(Clone, Debug, PartialEq)]
pub struct TestRow {
    pub id: TestId,
    pub project: ProjectId,
    pub suite: String,
    /// As first seen. Later runs may differ in the parts that are no part of a test's identity.
    pub full_name: String,
    /// As the latest report that named one had it, or else as the project maps it.
    pub owner: Option<String>,
    pub outside_tests: bool,
    pub renamed_to: Option<TestId>,
}

/// Spares an import one lookup a result. Drop it after a rollback, which may have taken some of its ids back.
#[derive(Default)]
pub struct TestIds {
    project: Option<ProjectId>,
    known: FxHashMap<ContentId, (TestId, Option<String>)>,
}

macro_rules! select_tests {
    ($rest:literal) => {
        concat!("SELECT id, project_id, suite, full_name, coalesce(owner, mapped_owner), outside_tests, renamed_to FROM tests ", $rest)
    };
}

fn test(row: &Row<'_>) -> rusqlite::Result<TestRow> {
    Ok(TestRow {
        id: TestId(row.get(0)?),
        project: ProjectId(row.get(1)?),
        suite: row.get(2)?,
        full_name: row.get(3)?,
        owner: row.get(4)?,
        outside_tests: row.get(5)?,
        renamed_to: row.get::<_, Option<i64>>(6)?.map(TestId),
    })
}

impl Store {
    pub fn test(&self, id: TestId) -> Result<Option<TestRow>> {
        self.one(select_tests!("WHERE id = ?"), [id.0], test)
    }

    /// In the order they were first seen.
    pub fn tests(&self, project: ProjectId) -> Result<Vec<TestRow>> {
        self.all(select_tests!("WHERE project_id = ? ORDER BY id"), [project.0], test)
    }

    /// The tests, under their current names, whose full name `wanted` accepts, in the order they were first seen.
    pub fn find_tests(&self, project: ProjectId, mut wanted: impl FnMut(&str) -> bool) -> Result<Vec<TestId>> {
        let mut found = Vec::new();
        let sql = "SELECT id, full_name FROM tests
                   WHERE project_id = ? AND NOT outside_tests AND renamed_to IS NULL ORDER BY id";
        self.scan(sql, [project.0], |row| {
            if wanted(row.get_ref(1)?.as_str().map_err(rusqlite::Error::from)?) {
                found.push(TestId(row.get(0)?));
            }
            Ok(true)
        })?;
        Ok(found)
    }

    pub fn test_count(&self, project: ProjectId) -> Result<u32> {
        let sql = "SELECT count(*) FROM tests WHERE project_id = ?";
        Ok(self.one(sql, [project.0], |row| row.get(0))?.unwrap_or(0))
    }

    /// The projects that have a test of this identity.
    pub fn projects_with_test(&self, key: ContentId) -> Result<Vec<ProjectId>> {
        let sql = "SELECT project_id FROM tests WHERE key = ?";
        self.all(sql, [codec::id_bytes(key)], |row| Ok(ProjectId(row.get(0)?)))
    }

    /// From each earlier test to the one that carries its history on.
    pub fn renames(&self, project: ProjectId) -> Result<FxHashMap<TestId, TestId>> {
        let sql = "SELECT id, renamed_to FROM tests WHERE project_id = ? AND renamed_to IS NOT NULL";
        self.all(sql, [project.0], |row| Ok((TestId(row.get(0)?), TestId(row.get(1)?))))
    }

    /// Tests that were renamed to `earlier` follow it, so that a rename is always one step.
    pub fn set_renamed(&self, earlier: TestId, current: Option<TestId>) -> Result<()> {
        let sql = "UPDATE tests SET renamed_to = ?2 WHERE id = ?1 OR renamed_to = ?1";
        self.execute(sql, params![earlier.0, current.map(|test| test.0)]).map(drop)
    }

    pub(crate) fn intern_tests(&self, project: ProjectId, rows: &[DraftRow], ids: &mut TestIds) -> Result<Vec<TestId>> {
        if ids.project.replace(project) != Some(project) {
            ids.known = self.all("SELECT key, id, owner FROM tests WHERE project_id = ?", [project.0], |row| {
                Ok((ContentId(u128::from_be_bytes(row.get(0)?)), (TestId(row.get(1)?), row.get(2)?)))
            })?;
        }
        let intern = |row: &DraftRow| match ids.known.get(&row.key) {
            Some((id, owner)) if row.owner.is_none() || *owner == row.owner => Ok(*id),
            _ => {
                let id = self.save_test(project, row)?;
                ids.known.insert(row.key, (id, row.owner.clone()));
                Ok(id)
            }
        };
        rows.iter().map(intern).collect()
    }

    fn save_test(&self, project: ProjectId, row: &DraftRow) -> Result<TestId> {
        let key = codec::id_bytes(row.key);
        let added = self.execute(
            "INSERT OR IGNORE INTO tests (project_id, key, suite, full_name, file, owner, outside_tests)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![project.0, key, row.suite(), row.full_name, row.file, row.owner, row.outside_tests],
        )?;
        if added == 1 {
            return Ok(TestId(self.connection.last_insert_rowid()));
        }
        let sql = "UPDATE tests SET owner = coalesce(?, owner) WHERE key = ? AND project_id = ? RETURNING id";
        let id = self.one(sql, params![row.owner, key, project.0], |row| row.get(0))?;
        Ok(TestId(id.ok_or(rusqlite::Error::QueryReturnedNoRows)?))
    }
}
