//! A project's AI settings, and the tokens that it has used.

use faultline_model::{ProjectId, RunId};
use rusqlite::{Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

/// A sum over requests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UsageSum {
    pub requests: u32,
    pub input: u64,
    pub output: u64,
}

fn sum(row: &Row<'_>) -> rusqlite::Result<UsageSum> {
    let tokens = |column| row.get::<_, i64>(column).map(i64::cast_unsigned);
    Ok(UsageSum { requests: row.get(1)?, input: tokens(2)?, output: tokens(3)? })
}

impl Store {
    pub fn ai_settings<T: DeserializeOwned + Default>(&self, project: ProjectId) -> Result<T> {
        let sql = "SELECT value FROM ai_settings WHERE project_id = ?";
        Ok(self.one(sql, [project.0], |row| codec::json(row, 0))?.unwrap_or_default())
    }

    pub fn save_ai_settings(&self, project: ProjectId, value: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO ai_settings VALUES (?, ?)";
        self.execute(sql, params![project.0, serde_json::to_string(value)?]).map(drop)
    }

    /// Returns the entry's id.
    pub fn add_usage(&self, project: ProjectId, day: &str, run: Option<RunId>, input: u32, output: u32) -> Result<i64> {
        let values = params![project.0, day, run.map(|run| run.0), input, output];
        self.insert("INSERT INTO ai_usage VALUES (NULL, ?, ?, ?, ?, ?)", values)
    }

    pub fn correct_usage(&self, entry: i64, input: u32, output: u32) -> Result<()> {
        self.execute("UPDATE ai_usage SET input = ?, output = ? WHERE id = ?", params![input, output, entry]).map(drop)
    }

    /// From `first_day` on, newest first.
    pub fn usage_by_day(&self, project: ProjectId, first_day: &str) -> Result<Vec<(String, UsageSum)>> {
        let sql = "SELECT day, count(*), sum(input), sum(output) FROM ai_usage
                   WHERE project_id = ? AND day >= ? GROUP BY day ORDER BY day DESC";
        self.all(sql, params![project.0, first_day], |row| Ok((row.get(0)?, sum(row)?)))
    }

    /// From `first_day` on, last used first.
    pub fn usage_by_run(&self, project: ProjectId, first_day: &str) -> Result<Vec<(Option<RunId>, UsageSum)>> {
        let sql = "SELECT run_id, count(*), sum(input), sum(output) FROM ai_usage
                   WHERE project_id = ? AND day >= ? GROUP BY run_id ORDER BY max(id) DESC";
        self.all(sql, params![project.0, first_day], |row| Ok((row.get::<_, Option<i64>>(0)?.map(RunId), sum(row)?)))
    }
}
