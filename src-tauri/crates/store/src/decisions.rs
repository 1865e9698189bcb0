use faultline_model::{Action, Decision, GroupId, ProjectId, RunId, ShapeId, TestId, TestResult, Timestamp};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{FailureRow, Result, Store, codec};

/// A raw failure of a decision, in this database's ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub test: TestId,
    pub shape: ShapeId,
    pub auto_group: GroupId,
}

impl From<&FailureRow> for Anchor {
    fn from(row: &FailureRow) -> Self {
        Self { test: row.test, shape: row.shape, auto_group: row.auto_group }
    }
}

/// Ties a decision to this database. All of it can be worked out again from the raw failures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Anchors {
    /// Where it was made.
    pub run: Option<RunId>,
    pub failures: Vec<Anchor>,
    /// They all passed on retry, so the verdict is not remembered.
    pub passed_on_retry: bool,
    /// For a follow-up error: the failures that it may follow from.
    pub causes: Vec<Anchor>,
    /// For a split: the group that it made, and the shapes that left for it whatever their test.
    pub new_group: Option<GroupId>,
    pub whole_shapes: Vec<ShapeId>,
    /// It was made elsewhere, and some of its shapes may not have happened here yet.
    pub awaiting: bool,
}

/// A decision without its raw failures, which are large and rarely needed.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredDecision {
    pub seq: i64,
    pub id: String,
    pub act: String,
    pub at: Timestamp,
    pub author: String,
    pub action: Action,
    pub anchors: Anchors,
}

impl Store {
    /// Returns its local number.
    pub fn add_decision(&self, project: ProjectId, decision: &Decision, anchors: &Anchors) -> Result<i64> {
        self.insert(
            "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                project.0,
                decision.id,
                decision.act,
                decision.at.0,
                decision.author,
                serde_json::to_string(&decision.action)?,
                serde_json::to_string(anchors)?,
                codec::pack(&decision.failures)?,
            ],
        )
    }

    /// Oldest first, in an order that does not depend on the database.
    pub fn decisions(&self, project: ProjectId) -> Result<Vec<StoredDecision>> {
        let sql =
            "SELECT seq, id, act, at, author, action, anchors FROM decisions WHERE project_id = ? ORDER BY at, id";
        self.all(sql, [project.0], |row| {
            Ok(StoredDecision {
                seq: row.get(0)?,
                id: row.get(1)?,
                act: row.get(2)?,
                at: Timestamp(row.get(3)?),
                author: row.get(4)?,
                action: codec::json(row, 5)?,
                anchors: codec::json(row, 6)?,
            })
        })
    }

    pub fn decision_failures(&self, seq: i64) -> Result<Vec<TestResult>> {
        let sql = "SELECT failures FROM decisions WHERE seq = ?";
        Ok(self.one(sql, [seq], |row| Ok(codec::unpack(codec::blob(row, 0)?)))?.transpose()?.unwrap_or_default())
    }

    pub fn save_anchors(&self, seq: i64, anchors: &Anchors) -> Result<()> {
        self.execute("UPDATE decisions SET anchors = ? WHERE seq = ?", params![serde_json::to_string(anchors)?, seq])
            .map(drop)
    }

    pub fn mark_judged(&self, run: RunId, test: TestId, seq: i64) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO judged VALUES (?, ?, ?)", [run.0, test.0, seq]).map(drop)
    }

    /// Each failure of a run that a decision was made on, with that decision's number.
    pub fn judged(&self, run: RunId) -> Result<Vec<(TestId, i64)>> {
        let sql = "SELECT test_id, decision_seq FROM judged WHERE run_id = ?";
        self.all(sql, [run.0], |row| Ok((TestId(row.get(0)?), row.get(1)?)))
    }

    pub fn clear_judged(&self, run: RunId) -> Result<()> {
        self.execute("DELETE FROM judged WHERE run_id = ?", [run.0]).map(drop)
    }
}
