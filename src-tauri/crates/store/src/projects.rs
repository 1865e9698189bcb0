use faultline_model::{Project, ProjectId};
use rusqlite::{Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

fn project(row: &Row<'_>) -> rusqlite::Result<Project> {
    Ok(Project { id: ProjectId(row.get(0)?), name: row.get(1)? })
}

impl Store {
    pub fn projects(&self) -> Result<Vec<Project>> {
        self.all("SELECT id, name FROM projects ORDER BY name COLLATE NOCASE", [], project)
    }

    pub fn project(&self, id: ProjectId) -> Result<Option<Project>> {
        self.one("SELECT id, name FROM projects WHERE id = ?", [id.0], project)
    }

    pub fn project_named(&self, name: &str) -> Result<Option<Project>> {
        self.one("SELECT id, name FROM projects WHERE name = ?", [name], project)
    }

    /// The project that was last imported into, or else the last one made.
    pub fn latest_project(&self) -> Result<Option<Project>> {
        self.one(
            "SELECT id, name FROM projects
             ORDER BY id = (SELECT project_id FROM runs ORDER BY id DESC LIMIT 1) DESC, id DESC LIMIT 1",
            [],
            project,
        )
    }

    pub fn add_project(&self, name: &str) -> Result<Project> {
        let id = self.insert("INSERT INTO projects (name) VALUES (?)", [name])?;
        Ok(Project { id: ProjectId(id), name: name.to_owned() })
    }

    pub fn rename_project(&self, id: ProjectId, name: &str) -> Result<()> {
        self.execute("UPDATE projects SET name = ? WHERE id = ?", params![name, id.0]).map(drop)
    }

    pub fn delete_project(&self, id: ProjectId) -> Result<()> {
        let runs: Vec<_> = self.runs(id)?.iter().map(|run| run.id).collect();
        self.delete_runs(&runs)?;
        self.execute("DELETE FROM projects WHERE id = ?", [id.0]).map(drop)
    }

    /// One section of a project's settings, or its defaults where it was never saved.
    pub fn settings<T: DeserializeOwned + Default>(&self, project: ProjectId, section: &str) -> Result<T> {
        let sql = "SELECT value FROM settings WHERE project_id = ? AND section = ?";
        Ok(self.one(sql, params![project.0, section], |row| codec::json(row, 0))?.unwrap_or_default())
    }

    pub fn save_settings(&self, project: ProjectId, section: &str, value: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO settings (project_id, section, value) VALUES (?, ?, ?)";
        self.execute(sql, params![project.0, section, serde_json::to_string(value)?]).map(drop)
    }
}
