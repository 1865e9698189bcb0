use faultline_model::{GroupId, ProjectId};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

impl Store {
    pub fn add_group(&self, project: ProjectId, headline: &str) -> Result<GroupId> {
        self.insert("INSERT INTO groups (project_id, headline) VALUES (?, ?)", params![project.0, headline])
            .map(GroupId)
    }

    /// Of the failure that started the group.
    pub fn group_headline(&self, group: GroupId) -> Result<Option<String>> {
        self.one("SELECT headline FROM groups WHERE id = ?", [group.0], |row| row.get(0))
    }

    pub fn group_profile<T: DeserializeOwned>(&self, group: GroupId) -> Result<Option<T>> {
        self.one("SELECT profile FROM groups WHERE id = ? AND profile IS NOT NULL", [group.0], |row| {
            codec::json(row, 0)
        })
    }

    /// Newest first.
    pub fn latest_group_profiles<T: DeserializeOwned>(
        &self,
        project: ProjectId,
        limit: u32,
    ) -> Result<Vec<(GroupId, T)>> {
        let sql =
            "SELECT id, profile FROM groups WHERE project_id = ? AND profile IS NOT NULL ORDER BY id DESC LIMIT ?";
        self.all(sql, params![project.0, limit], |row| Ok((GroupId(row.get(0)?), codec::json(row, 1)?)))
    }

    pub fn save_group_profile(&self, group: GroupId, profile: &impl Serialize) -> Result<()> {
        self.execute("UPDATE groups SET profile = ? WHERE id = ?", params![serde_json::to_string(profile)?, group.0])
            .map(drop)
    }

    pub fn add_group_link(&self, project: ProjectId, link: u64, group: GroupId) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO group_links VALUES (?, ?, ?)", [project.0, link.cast_signed(), group.0])
            .map(drop)
    }

    /// Newest first.
    pub fn linked_groups(&self, project: ProjectId, link: u64, limit: u32) -> Result<Vec<GroupId>> {
        let sql = "SELECT group_id FROM group_links WHERE project_id = ? AND link = ? ORDER BY group_id DESC LIMIT ?";
        self.all(sql, params![project.0, link.cast_signed(), limit], |row| row.get(0).map(GroupId))
    }
}
