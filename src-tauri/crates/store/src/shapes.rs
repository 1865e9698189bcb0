use faultline_model::{GroupId, ProjectId, ShapeId};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, codec};

impl Store {
    pub fn shape_with_key(&self, project: ProjectId, key: u64) -> Result<Option<(ShapeId, GroupId)>> {
        let sql = "SELECT id, group_id FROM shapes WHERE project_id = ? AND key = ?";
        self.one(sql, [project.0, key.cast_signed()], |row| Ok((ShapeId(row.get(0)?), GroupId(row.get(1)?))))
    }

    pub fn add_shape(
        &self,
        project: ProjectId,
        key: u64,
        group: GroupId,
        fingerprint: &impl Serialize,
    ) -> Result<ShapeId> {
        let sql = "INSERT INTO shapes (project_id, key, group_id, fingerprint) VALUES (?, ?, ?, ?)";
        self.insert(sql, params![project.0, key.cast_signed(), group.0, serde_json::to_string(fingerprint)?])
            .map(ShapeId)
    }

    pub fn fingerprint<T: DeserializeOwned>(&self, shape: ShapeId) -> Result<Option<T>> {
        self.one("SELECT fingerprint FROM shapes WHERE id = ?", [shape.0], |row| codec::json(row, 0))
    }
}
