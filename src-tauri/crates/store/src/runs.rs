use faultline_model::{ContentId, Counts, ProjectId, Run, RunFiles, RunId, Timestamp};
use rusqlite::{Row, params};

use crate::{Result, Store, codec};

macro_rules! select_runs {
    ($rest:literal) => {
        concat!(
            "SELECT id, project_id, name, started_at, imported_at, duration_ms, passed, failed, skipped, retried_to_pass,
                    run_failures, incomplete, attributes FROM runs ",
            $rest
        )
    };
}

fn run(row: &Row<'_>) -> rusqlite::Result<Run> {
    Ok(Run {
        id: RunId(row.get(0)?),
        project: ProjectId(row.get(1)?),
        name: row.get(2)?,
        started_at: Timestamp(row.get(3)?),
        imported_at: Timestamp(row.get(4)?),
        duration_ms: row.get::<_, i64>(5)?.cast_unsigned(),
        counts: Counts { passed: row.get(6)?, failed: row.get(7)?, skipped: row.get(8)?, retried_to_pass: row.get(9)? },
        run_failures: row.get(10)?,
        incomplete: row.get(11)?,
        attributes: codec::json(row, 12)?,
    })
}

impl Store {
    pub fn run(&self, id: RunId) -> Result<Option<Run>> {
        self.one(select_runs!("WHERE id = ?"), [id.0], run)
    }

    /// Oldest first, by when they ran.
    pub fn runs(&self, project: ProjectId) -> Result<Vec<Run>> {
        self.all(select_runs!("WHERE project_id = ? ORDER BY started_at, id"), [project.0], run)
    }

    /// Newest first.
    pub fn latest_runs(&self, project: ProjectId, limit: u32) -> Result<Vec<Run>> {
        let sql = select_runs!("WHERE project_id = ? ORDER BY started_at DESC, id DESC LIMIT ?");
        self.all(sql, params![project.0, limit], run)
    }

    /// The runs of its project that ran before `later`, newest first.
    pub fn runs_before(&self, later: &Run, limit: u32) -> Result<Vec<Run>> {
        let sql = select_runs!(
            "WHERE project_id = ? AND (started_at, id) < (?, ?) ORDER BY started_at DESC, id DESC LIMIT ?"
        );
        self.all(sql, params![later.project.0, later.started_at.0, later.id.0, limit], run)
    }

    pub fn run_count(&self, project: ProjectId) -> Result<u32> {
        let sql = "SELECT count(*) FROM runs WHERE project_id = ?";
        Ok(self.one(sql, [project.0], |row| row.get(0))?.unwrap_or(0))
    }

    /// Adds the run where its id is 0, which it then sets, and otherwise updates it.
    pub fn save_run(&self, run: &mut Run) -> Result<()> {
        let id = self.one(
            "INSERT INTO runs VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET
                 (project_id, name, started_at, imported_at, duration_ms, passed, failed, skipped, retried_to_pass,
                  run_failures, incomplete, attributes) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
             RETURNING id",
            params![
                run.id.0,
                run.project.0,
                run.name,
                run.started_at.0,
                run.imported_at.0,
                run.duration_ms.cast_signed(),
                run.counts.passed,
                run.counts.failed,
                run.counts.skipped,
                run.counts.retried_to_pass,
                run.run_failures,
                run.incomplete,
                serde_json::to_string(&run.attributes)?,
            ],
            |row| row.get(0),
        )?;
        run.id = id.map_or(run.id, RunId);
        Ok(())
    }

    /// With their results, and the attachments that no other run has. Decisions stay.
    pub fn delete_runs(&self, runs: &[RunId]) -> Result<()> {
        let mut contents = Vec::new();
        for &run in runs {
            contents.extend(self.contents_of_run(run)?);
            self.execute("DELETE FROM runs WHERE id = ?", [run.0])?;
        }
        self.drop_unused_contents(contents)
    }

    /// The runs, in any project, that these very files went into.
    pub fn runs_importing(&self, digest: ContentId) -> Result<Vec<Run>> {
        let sql = select_runs!("WHERE id IN (SELECT run_id FROM imports WHERE digest = ?)");
        self.all(sql, [codec::id_bytes(digest)], run)
    }

    pub fn note_import(&self, run: RunId, digest: ContentId) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO imports VALUES (?, ?)", params![codec::id_bytes(digest), run.0]).map(drop)
    }

    pub fn run_files(&self, run: RunId) -> Result<RunFiles> {
        let sql = "SELECT files FROM run_files WHERE run_id = ?";
        Ok(self.one(sql, [run.0], |row| codec::json(row, 0))?.unwrap_or_default())
    }

    pub fn save_run_files(&self, run: RunId, files: &RunFiles, digests: &[ContentId]) -> Result<()> {
        let digests = if files.broken.is_empty() { Vec::new() } else { codec::pack_ids(digests.iter().copied()) };
        let sql = "INSERT OR REPLACE INTO run_files VALUES (?, ?, ?)";
        self.execute(sql, params![run.0, serde_json::to_string(files)?, digests]).map(drop)
    }

    /// Each incomplete run of a project, newest first, with the digests of the files that were read.
    pub fn incomplete_runs(&self, project: ProjectId) -> Result<Vec<(RunId, Vec<ContentId>)>> {
        self.all(
            "SELECT id, file_digests FROM runs JOIN run_files ON run_id = id
             WHERE project_id = ? AND incomplete ORDER BY id DESC",
            [project.0],
            |row| Ok((RunId(row.get(0)?), codec::unpack_ids(codec::blob(row, 1)?).collect())),
        )
    }
}
