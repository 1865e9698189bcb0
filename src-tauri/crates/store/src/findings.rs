use faultline_model::{Analysis, Category, Finding, GroupId, RunId};
use rusqlite::{Row, params};
use rustc_hash::FxHashMap;

use crate::{Result, Store, codec};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FindingId(pub i64);

/// What a list shows of a finding.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FindingBrief {
    pub analysis: Analysis,
    pub category: Category,
    pub caused_by: Option<GroupId>,
}

macro_rules! select_briefs {
    ($rest:literal) => {
        concat!(
            "SELECT id, defect_type, source, confidence, description, link, category, caused_by FROM findings ",
            $rest
        )
    };
}

fn brief(row: &Row<'_>) -> rusqlite::Result<FindingBrief> {
    Ok(FindingBrief {
        analysis: Analysis {
            defect_type: codec::word(row, 1)?,
            source: codec::word(row, 2)?,
            confidence: row.get(3)?,
            description: row.get(4)?,
            link: row.get(5)?,
            auto_analysed: true,
        },
        category: codec::word(row, 6)?,
        caused_by: row.get::<_, Option<i64>>(7)?.map(GroupId),
    })
}

impl Store {
    pub fn add_finding(&self, run: RunId, finding: &Finding) -> Result<FindingId> {
        self.insert(
            "INSERT INTO findings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                run.0,
                finding.defect_type.code(),
                finding.source.code(),
                finding.confidence,
                finding.category.category.code(),
                finding.description,
                finding.link,
                finding.caused_by.map(|group| group.0),
                codec::pack(finding)?,
            ],
        )
        .map(FindingId)
    }

    pub fn finding(&self, id: FindingId) -> Result<Finding> {
        let finding =
            self.one("SELECT body FROM findings WHERE id = ?", [id.0], |row| Ok(codec::unpack(codec::blob(row, 0)?)))?;
        Ok(finding.transpose()?.unwrap_or_default())
    }

    pub fn finding_brief(&self, id: FindingId) -> Result<FindingBrief> {
        Ok(self.one(select_briefs!("WHERE id = ?"), [id.0], brief)?.unwrap_or_default())
    }

    pub fn finding_briefs(&self, run: RunId) -> Result<FxHashMap<FindingId, FindingBrief>> {
        self.all(select_briefs!("WHERE run_id = ?"), [run.0], |row| Ok((FindingId(row.get(0)?), brief(row)?)))
    }

    /// Before a run is analysed again. Its results and its decisions stay.
    pub fn clear_analysis(&self, run: RunId) -> Result<()> {
        self.execute("DELETE FROM failures WHERE run_id = ?", [run.0])?;
        self.execute("DELETE FROM findings WHERE run_id = ?", [run.0]).map(drop)
    }
}
