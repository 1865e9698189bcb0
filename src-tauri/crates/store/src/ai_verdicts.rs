//! What models have decided.

use faultline_model::{Finding, GroupId, ProjectId, RunId, TestResult};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Anchors, FailureRow, FindingId, Result, Store, codec};

impl Store {
    pub fn add_agent_verdict(
        &self,
        project: ProjectId,
        group: GroupId,
        anchors: &Anchors,
        finding: &Finding,
        failure: &TestResult,
    ) -> Result<()> {
        let values =
            params![project.0, group.0, serde_json::to_string(anchors)?, codec::pack(finding)?, codec::pack(failure)?];
        self.execute("INSERT INTO agent_verdicts VALUES (NULL, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn has_agent_verdicts(&self, project: ProjectId) -> Result<bool> {
        Ok(self.one("SELECT 1 FROM agent_verdicts WHERE project_id = ? LIMIT 1", [project.0], |_| Ok(()))?.is_some())
    }

    /// Newest first.
    pub fn agent_verdicts(&self, project: ProjectId, group: GroupId) -> Result<Vec<(Anchors, Finding)>> {
        let sql = "SELECT anchors, finding FROM agent_verdicts WHERE project_id = ? AND group_id = ? ORDER BY id DESC";
        let rows: Vec<_> =
            self.all(sql, [project.0, group.0], |row| Ok((codec::json(row, 0)?, codec::unpack(codec::blob(row, 1)?))))?;
        rows.into_iter().map(|(anchors, finding)| Ok((anchors, finding?))).collect()
    }

    pub fn quick_claims<T: DeserializeOwned>(&self, group: GroupId) -> Result<Option<T>> {
        self.one("SELECT claims FROM quick_claims WHERE group_id = ?", [group.0], |row| codec::json(row, 0))
    }

    pub fn save_quick_claims(&self, group: GroupId, claims: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO quick_claims SELECT id, ? FROM groups WHERE id = ?";
        self.execute(sql, params![serde_json::to_string(claims)?, group.0]).map(drop)
    }

    /// Forgets all that models have decided about a group. Stored runs keep their analyses.
    pub fn forget_model_verdicts(&self, project: ProjectId, group: GroupId) -> Result<()> {
        self.execute("DELETE FROM agent_verdicts WHERE project_id = ? AND group_id = ?", [project.0, group.0])?;
        self.execute("DELETE FROM quick_claims WHERE group_id = ?", [group.0]).map(drop)
    }

    /// The built-in finding beneath this one, or itself where no model had a part in it.
    pub fn built_in_finding(&self, finding: FindingId) -> Result<FindingId> {
        let sql = "SELECT built_in_id FROM model_findings WHERE finding_id = ?";
        Ok(self.one(sql, [finding.0], |row| row.get(0))?.map_or(finding, FindingId))
    }

    /// Gives `failures`, which share a built-in finding, this one instead. A user's verdict keeps standing over it.
    pub fn lay_finding_over(&self, run: RunId, failures: &[FailureRow], finding: &Finding) -> Result<()> {
        let Some(first) = failures.first() else { return Ok(()) };
        let (built_in, id) = (self.built_in_finding(first.finding)?, self.add_finding(run, finding)?);
        self.execute("INSERT INTO model_findings VALUES (?, ?)", [id.0, built_in.0])?;
        for mut failure in failures.iter().copied() {
            self.execute(
                "UPDATE failures SET finding_id = ? WHERE run_id = ? AND test_id = ?",
                [id.0, run.0, failure.test.0],
            )?;
            if failure.standing.decision.is_none() {
                (failure.standing.defect_type, failure.standing.source) = (finding.defect_type, finding.source);
                self.save_standing(&failure)?;
            }
        }
        Ok(())
    }
}
