use faultline_model::{DefectType, GroupId, Run, RunId, ShapeId, Signature, Source, TestId};
use rusqlite::{Row, params};

use crate::{FindingId, Result, Store, codec};

/// One test's failure in one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FailureRow {
    pub run: RunId,
    pub test: TestId,
    pub position: u32,
    pub passed_on_retry: bool,
    pub separate_launches: bool,
    pub retry_ms: u32,
    pub signature: Signature,
    pub shape: ShapeId,
    pub auto_group: GroupId,
    /// How many tests of the run the analysis put in `auto_group`.
    pub group_size: u32,
    pub finding: FindingId,
    /// The finding's category is likely flaky.
    pub looks_flaky: bool,
    pub standing: Standing,
}

/// What holds for a failure once people's decisions are laid over the automatic analysis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub group: GroupId,
    pub defect_type: DefectType,
    pub source: Source,
    /// The user's verdict that applies, if one does.
    pub decision: Option<i64>,
    pub auto_analysed: bool,
}

/// What lists show of a failure, and what search looks at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FailureText {
    pub full_name: String,
    pub headline: String,
    /// The start of the message, where the headline does not hold it all.
    pub excerpt: String,
}

macro_rules! select_failures {
    ($rest:literal) => {
        concat!(
            "SELECT run_id, test_id, position, passed_on_retry, separate_launches, retry_ms, signature, shape_id,
                    auto_group_id, group_size, finding_id, group_id, defect_type, source, decision_seq, auto_analysed,
                    looks_flaky ",
            $rest
        )
    };
}

fn failure(row: &Row<'_>) -> rusqlite::Result<FailureRow> {
    Ok(FailureRow {
        run: RunId(row.get(0)?),
        test: TestId(row.get(1)?),
        position: row.get(2)?,
        passed_on_retry: row.get(3)?,
        separate_launches: row.get(4)?,
        retry_ms: row.get(5)?,
        signature: Signature(row.get::<_, i64>(6)?.cast_unsigned()),
        shape: ShapeId(row.get(7)?),
        auto_group: GroupId(row.get(8)?),
        group_size: row.get(9)?,
        finding: FindingId(row.get(10)?),
        looks_flaky: row.get(16)?,
        standing: Standing {
            group: GroupId(row.get(11)?),
            defect_type: codec::word(row, 12)?,
            source: codec::word(row, 13)?,
            decision: row.get(14)?,
            auto_analysed: row.get(15)?,
        },
    })
}

fn with_text(row: &Row<'_>) -> rusqlite::Result<(FailureRow, FailureText)> {
    Ok((failure(row)?, FailureText { full_name: row.get(17)?, headline: row.get(18)?, excerpt: row.get(19)? }))
}

impl Store {
    pub fn add_failure(&self, row: &FailureRow, text: &FailureText) -> Result<()> {
        self.execute(
            "INSERT INTO failures VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                row.run.0,
                row.test.0,
                row.position,
                row.passed_on_retry,
                row.separate_launches,
                row.retry_ms,
                row.signature.0.cast_signed(),
                row.shape.0,
                row.auto_group.0,
                row.group_size,
                row.finding.0,
                row.looks_flaky,
                row.standing.group.0,
                row.standing.defect_type.code(),
                row.standing.source.code(),
                row.standing.decision,
                row.standing.auto_analysed,
                text.full_name,
                text.headline,
                text.excerpt,
            ],
        )
        .map(drop)
    }

    pub fn save_standing(&self, row: &FailureRow) -> Result<()> {
        let Standing { group, defect_type, source, decision, auto_analysed } = row.standing;
        self.execute(
            "UPDATE failures SET (group_id, defect_type, source, decision_seq, auto_analysed) = (?, ?, ?, ?, ?)
             WHERE run_id = ? AND test_id = ?",
            params![group.0, defect_type.code(), source.code(), decision, auto_analysed, row.run.0, row.test.0],
        )
        .map(drop)
    }

    pub fn failure(&self, run: RunId, test: TestId) -> Result<Option<FailureRow>> {
        self.one(select_failures!("FROM failures WHERE run_id = ? AND test_id = ?"), [run.0, test.0], failure)
    }

    pub fn failure_with_text(&self, run: RunId, test: TestId) -> Result<Option<(FailureRow, FailureText)>> {
        let sql = select_failures!(", full_name, headline, excerpt FROM failures WHERE run_id = ? AND test_id = ?");
        self.one(sql, [run.0, test.0], with_text)
    }

    /// By test id.
    pub fn failures(&self, run: RunId) -> Result<Vec<FailureRow>> {
        self.all(select_failures!("FROM failures WHERE run_id = ? ORDER BY test_id"), [run.0], failure)
    }

    pub fn failures_with_text(&self, run: RunId) -> Result<Vec<(FailureRow, FailureText)>> {
        self.all(select_failures!(", full_name, headline, excerpt FROM failures WHERE run_id = ?"), [run.0], with_text)
    }

    /// Over all runs, by run id.
    pub fn failures_of_group(&self, group: GroupId) -> Result<Vec<FailureRow>> {
        self.all(select_failures!("FROM failures WHERE group_id = ? ORDER BY run_id"), [group.0], failure)
    }

    /// The groups with a member that has this verdict.
    pub fn groups_with_decision(&self, seq: i64) -> Result<Vec<GroupId>> {
        self.all("SELECT DISTINCT group_id FROM failures WHERE decision_seq = ?", [seq], |row| row.get(0).map(GroupId))
    }

    /// A group's failures in one run, in the order the tests ran.
    pub fn members(&self, run: RunId, group: GroupId) -> Result<Vec<FailureRow>> {
        let sql = select_failures!("FROM failures INDEXED BY failures_of_group WHERE group_id = ? AND run_id = ?");
        let mut members: Vec<FailureRow> = self.all(sql, [group.0, run.0], failure)?;
        members.sort_unstable_by_key(|member| member.position);
        Ok(members)
    }

    /// The runs in which a group has members, oldest first, each with how many.
    pub fn runs_of_group(&self, group: GroupId) -> Result<Vec<(RunId, u32)>> {
        self.all(
            "SELECT run_id, members FROM (SELECT run_id, count(*) AS members FROM failures WHERE group_id = ? GROUP BY run_id)
             JOIN runs ON id = run_id ORDER BY started_at, id",
            [group.0],
            |row| Ok((RunId(row.get(0)?), row.get(1)?)),
        )
    }

    pub fn group_seen_before(&self, group: GroupId, run: &Run) -> Result<bool> {
        let sql = "SELECT 1 FROM failures CROSS JOIN runs ON id = run_id
                   WHERE group_id = ?1 AND run_id <> ?3 AND (started_at, id) < (?2, ?3) LIMIT 1";
        Ok(self.one(sql, [group.0, run.started_at.0, run.id.0], |_| Ok(()))?.is_some())
    }
}
