CREATE TABLE runs (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id      INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    name            TEXT NOT NULL,
    started_at      INTEGER NOT NULL,
    imported_at     INTEGER NOT NULL,
    duration_ms     INTEGER NOT NULL,
    passed          INTEGER NOT NULL,
    failed          INTEGER NOT NULL,
    skipped         INTEGER NOT NULL,
    retried_to_pass INTEGER NOT NULL,
    run_failures    INTEGER NOT NULL,
    incomplete      INTEGER NOT NULL,
    attributes      TEXT NOT NULL
) STRICT;
CREATE INDEX runs_in_order ON runs (project_id, started_at, id);

-- Each set of report files that went into a run, so that importing it again changes nothing.
CREATE TABLE imports (
    digest BLOB NOT NULL,
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    PRIMARY KEY (digest, run_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX imports_of_run ON imports (run_id);

CREATE TABLE run_files (
    run_id       INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    files        TEXT NOT NULL,
    -- Only for an incomplete run: the files that were read, by which its mended folder is recognised.
    file_digests BLOB NOT NULL
) STRICT;
