//! The little that a trend needs of each failure, read from an index alone.

use faultline_model::{DefectType, GroupId, Run, RunId, TestId};
use rustc_hash::FxHashMap;

use crate::{Result, Store, codec};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FailureMark {
    pub group: GroupId,
    pub test: TestId,
    pub defect_type: DefectType,
    pub passed_on_retry: bool,
    pub separate_launches: bool,
    pub looks_flaky: bool,
    pub auto_analysed: bool,
    pub retry_ms: u32,
}

impl Store {
    /// For each of `runs`, which are of one project. A group's failures stand together.
    pub fn failure_marks(&self, runs: &[Run]) -> Result<Vec<Vec<FailureMark>>> {
        let mut marks = vec![Vec::new(); runs.len()];
        let places: FxHashMap<RunId, usize> = runs.iter().map(|run| run.id).zip(0..).collect();
        let (Some(least), Some(most)) = (places.keys().min(), places.keys().max()) else { return Ok(marks) };
        let sql = "SELECT run_id, group_id, test_id, defect_type, retry_ms,
                          passed_on_retry + 2 * separate_launches + 4 * looks_flaky + 8 * auto_analysed
                   FROM groups CROSS JOIN failures INDEXED BY failures_of_group ON group_id = groups.id
                   WHERE project_id = ? AND run_id BETWEEN ? AND ?";
        self.scan(sql, [runs[0].project.0, least.0, most.0], |row| {
            if let Some(&place) = places.get(&RunId(row.get(0)?)) {
                let flags: u8 = row.get(5)?;
                marks[place].push(FailureMark {
                    group: GroupId(row.get(1)?),
                    test: TestId(row.get(2)?),
                    defect_type: codec::word(row, 3)?,
                    retry_ms: row.get(4)?,
                    passed_on_retry: flags & 1 != 0,
                    separate_launches: flags & 2 != 0,
                    looks_flaky: flags & 4 != 0,
                    auto_analysed: flags & 8 != 0,
                });
            }
            Ok(true)
        })?;
        Ok(marks)
    }
}
