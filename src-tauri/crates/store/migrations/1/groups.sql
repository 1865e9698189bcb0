CREATE TABLE groups (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    headline   TEXT NOT NULL,
    -- What new failures are compared with. A group that a user's split made has none.
    profile    TEXT
) STRICT;
CREATE INDEX groups_of_project ON groups (project_id);

-- Hashes of what a group's members could share with a new failure: a host, a locator, a place in the code.
CREATE TABLE group_links (
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    link       INTEGER NOT NULL,
    group_id   INTEGER NOT NULL,
    PRIMARY KEY (project_id, link, group_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE shapes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id  INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    key         INTEGER NOT NULL,
    group_id    INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    -- Known only from a shared decision. Its group is a stand-in until a run has the shape.
    awaited     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (project_id, key)
) STRICT;
