-- Ids that users and scripts see are AUTOINCREMENT throughout, so that a deleted one is never handed out again.
CREATE TABLE projects (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE settings (
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    section    TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (project_id, section)
) STRICT, WITHOUT ROWID;
