use faultline_model::{Analysis, Category, Finding, GroupId, RunId};
use rusqlite::{Row, params};
use rustc_hash::FxHashMap;

use crate::{Result, Store, codec};

const FINDINGS_OF_A_PAGE: usize = 32;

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
        Ok(self.add_findings(run, std::slice::from_ref(finding))?[0])
    }

    pub fn add_findings(&self, run: RunId, findings: &[Finding]) -> Result<Vec<FindingId>> {
        let (mut ids, mut lines) = (Vec::with_capacity(findings.len()), Vec::new());
        for page in findings.chunks(FINDINGS_OF_A_PAGE) {
            lines.clear();
            for finding in page {
                serde_json::to_writer(&mut lines, finding)?;
                lines.push(b'\n');
            }
            let values = params![run.0, codec::compress(&lines)?];
            let page_id = self.insert("INSERT INTO finding_pages VALUES (NULL, ?, ?)", values)?;
            for (line, finding) in (0_u32..).zip(page) {
                let values = params![
                    run.0,
                    finding.defect_type.code(),
                    finding.source.code(),
                    finding.confidence,
                    finding.category.category.code(),
                    finding.description,
                    finding.link,
                    finding.caused_by.map(|group| group.0),
                    page_id,
                    line,
                ];
                ids.push(FindingId(
                    self.insert("INSERT INTO findings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?,
                ));
            }
        }
        Ok(ids)
    }

    pub fn finding(&self, id: FindingId) -> Result<Finding> {
        let sql =
            "SELECT page, line FROM findings JOIN finding_pages ON finding_pages.id = page_id WHERE findings.id = ?";
        let found =
            self.one(sql, [id.0], |row| Ok((codec::decompress(codec::blob(row, 0)?), row.get::<_, u32>(1)?)))?;
        let Some((page, line)) = found else { return Ok(Finding::default()) };
        Ok(serde_json::from_slice(page?.split(|byte| *byte == b'\n').nth(line as usize).unwrap_or_default())?)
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
        self.execute("DELETE FROM finding_pages WHERE run_id = ?", [run.0])?;
        self.execute("DELETE FROM findings WHERE run_id = ?", [run.0]).map(drop)
    }
}
