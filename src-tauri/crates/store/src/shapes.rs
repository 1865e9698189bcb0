use faultline_model::{GroupId, ProjectId, ShapeId};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

impl Store {
    pub fn shape_with_key(&self, project: ProjectId, key: u64) -> Result<Option<(ShapeId, GroupId)>> {
        let sql = "SELECT id, group_id FROM shapes WHERE project_id = ? AND key = ? AND NOT awaited";
        self.one(sql, [project.0, key.cast_signed()], |row| Ok((ShapeId(row.get(0)?), GroupId(row.get(1)?))))
    }

    /// An awaited shape of this key keeps its id.
    pub fn add_shape(
        &self,
        project: ProjectId,
        key: u64,
        group: GroupId,
        fingerprint: &impl Serialize,
    ) -> Result<ShapeId> {
        let sql = "INSERT INTO shapes (project_id, key, group_id, fingerprint) VALUES (?, ?, ?, ?)
                   ON CONFLICT (project_id, key) DO UPDATE SET (group_id, fingerprint, awaited) = (?3, ?4, 0) RETURNING id";
        let values = params![project.0, key.cast_signed(), group.0, serde_json::to_string(fingerprint)?];
        Ok(ShapeId(self.one(sql, values, |row| row.get(0))?.ok_or(rusqlite::Error::QueryReturnedNoRows)?))
    }

    /// The shape of this key, which is added as an awaited one if no run has had it.
    pub fn await_shape(
        &self,
        project: ProjectId,
        key: u64,
        headline: &str,
        fingerprint: &impl Serialize,
    ) -> Result<ShapeId> {
        let sql = "SELECT id FROM shapes WHERE project_id = ? AND key = ?";
        if let Some(known) = self.one(sql, [project.0, key.cast_signed()], |row| row.get(0))? {
            return Ok(ShapeId(known));
        }
        let shape = self.add_shape(project, key, self.add_group(project, headline)?, fingerprint)?;
        self.execute("UPDATE shapes SET awaited = 1 WHERE id = ?", [shape.0])?;
        Ok(shape)
    }

    /// With whether the shape is still awaited.
    pub fn group_of_shape(&self, shape: ShapeId) -> Result<(GroupId, bool)> {
        let sql = "SELECT group_id, awaited FROM shapes WHERE id = ?";
        Ok(self.one(sql, [shape.0], |row| Ok((GroupId(row.get(0)?), row.get(1)?)))?.unwrap_or_default())
    }

    pub fn fingerprint<T: DeserializeOwned>(&self, shape: ShapeId) -> Result<Option<T>> {
        self.one("SELECT fingerprint FROM shapes WHERE id = ?", [shape.0], |row| codec::json(row, 0))
    }
}
