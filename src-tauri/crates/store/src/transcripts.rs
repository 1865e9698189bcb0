//! What was sent to a model, and what came back.

use faultline_model::{GroupId, ProjectId, RunId};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

impl Store {
    pub fn add_transcript(
        &self,
        project: ProjectId,
        about: Option<(RunId, GroupId)>,
        summary: &impl Serialize,
        entries: &impl Serialize,
    ) -> Result<i64> {
        let (run, group) = about.map(|(run, group)| (run.0, group.0)).unzip();
        // The run may have been deleted while the model worked.
        let sql = "INSERT INTO transcripts VALUES (NULL, ?, (SELECT id FROM runs WHERE id = ?), ?, ?, ?)";
        self.insert(sql, params![project.0, run, group, serde_json::to_string(summary)?, codec::pack(entries)?])
    }

    /// Their ids and summaries, newest first.
    pub fn transcripts<T: DeserializeOwned>(
        &self,
        project: ProjectId,
        group: Option<GroupId>,
        limit: u32,
    ) -> Result<Vec<(i64, T)>> {
        let sql = match group {
            Some(_) => {
                "SELECT id, summary FROM transcripts WHERE project_id = ? AND group_id = ? ORDER BY id DESC LIMIT ?"
            }
            None => "SELECT id, summary FROM transcripts WHERE +project_id = ? AND ? IS NULL ORDER BY id DESC LIMIT ?",
        };
        self.all(sql, params![project.0, group.map(|group| group.0), limit], |row| {
            Ok((row.get(0)?, codec::json(row, 1)?))
        })
    }

    /// Its summary and its entries.
    pub fn transcript<T: DeserializeOwned, E: DeserializeOwned>(
        &self,
        project: ProjectId,
        id: i64,
    ) -> Result<Option<(T, E)>> {
        let sql = "SELECT summary, entries FROM transcripts WHERE project_id = ? AND id = ?";
        let found =
            self.one(sql, [project.0, id], |row| Ok((codec::json(row, 0)?, codec::unpack(codec::blob(row, 1)?))))?;
        found.map(|(summary, entries)| Ok((summary, entries?))).transpose()
    }
}
