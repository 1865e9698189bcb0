-- Findings as compressed lines of JSON. Those of one run are much alike, so a page packs far better than one.
CREATE TABLE finding_pages (
    id     INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    page   BLOB NOT NULL
) STRICT;
CREATE INDEX finding_pages_of_run ON finding_pages (run_id);

-- What lists need of each finding, and where the whole of it is.
CREATE TABLE findings (
    id          INTEGER PRIMARY KEY,
    run_id      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    defect_type TEXT NOT NULL,
    source      TEXT NOT NULL,
    confidence  REAL NOT NULL,
    category    TEXT NOT NULL,
    description TEXT NOT NULL,
    link        TEXT,
    caused_by   INTEGER,
    page_id     INTEGER NOT NULL,
    line        INTEGER NOT NULL
) STRICT;
CREATE INDEX findings_of_run ON findings (run_id);

CREATE TABLE failures (
    run_id            INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    test_id           INTEGER NOT NULL,
    position          INTEGER NOT NULL,
    passed_on_retry   INTEGER NOT NULL,
    separate_launches INTEGER NOT NULL,
    retry_ms          INTEGER NOT NULL,
    -- What the automatic analysis said.
    signature         INTEGER NOT NULL,
    shape_id          INTEGER NOT NULL,
    auto_group_id     INTEGER NOT NULL,
    group_size        INTEGER NOT NULL,
    finding_id        INTEGER NOT NULL,
    looks_flaky       INTEGER NOT NULL,
    -- What holds once the decisions are laid over that. It can always be worked out again.
    group_id          INTEGER NOT NULL,
    defect_type       TEXT NOT NULL,
    source            TEXT NOT NULL,
    decision_seq      INTEGER,
    auto_analysed     INTEGER NOT NULL,
    -- For lists and search.
    full_name         TEXT NOT NULL,
    headline          TEXT NOT NULL,
    excerpt           TEXT NOT NULL,
    PRIMARY KEY (run_id, test_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX failures_of_decision ON failures (decision_seq, group_id) WHERE decision_seq IS NOT NULL;
-- The columns after the first three let a trend read a long history without touching the wide rows.
CREATE INDEX failures_of_group ON failures (
    group_id, run_id, test_id, defect_type, passed_on_retry, separate_launches, looks_flaky, auto_analysed, retry_ms
);
