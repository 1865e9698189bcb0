CREATE TABLE decisions (
    seq        INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    id         TEXT NOT NULL,
    act        TEXT NOT NULL,
    at         INTEGER NOT NULL,
    author     TEXT NOT NULL,
    action     TEXT NOT NULL,
    -- The raw failures in this database's ids. The only column that ever changes.
    anchors    TEXT NOT NULL,
    failures   BLOB NOT NULL,
    UNIQUE (project_id, id)
) STRICT;

-- The very failures that a person had before them, which keep the verdict however groups change.
CREATE TABLE judged (
    run_id       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    test_id      INTEGER NOT NULL,
    decision_seq INTEGER NOT NULL,
    PRIMARY KEY (run_id, test_id, decision_seq)
) STRICT, WITHOUT ROWID;
