CREATE TABLE groups (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    headline   TEXT NOT NULL
) STRICT;

CREATE TABLE shapes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id  INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    key         INTEGER NOT NULL,
    group_id    INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    UNIQUE (project_id, key)
) STRICT;
