use faultline_model::{GroupId, ProjectId};
use rusqlite::params;

use crate::{Result, Store};

impl Store {
    pub fn add_group(&self, project: ProjectId, headline: &str) -> Result<GroupId> {
        self.insert("INSERT INTO groups (project_id, headline) VALUES (?, ?)", params![project.0, headline])
            .map(GroupId)
    }

    /// Of the failure that started the group.
    pub fn group_headline(&self, group: GroupId) -> Result<Option<String>> {
        self.one("SELECT headline FROM groups WHERE id = ?", [group.0], |row| row.get(0))
    }
}
