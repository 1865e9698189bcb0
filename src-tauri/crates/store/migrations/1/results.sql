CREATE TABLE tests (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id    INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    key           BLOB NOT NULL,
    suite         TEXT NOT NULL,
    full_name     TEXT NOT NULL,
    file          TEXT,
    -- From a report's label, and failing that from the project's mapping or CODEOWNERS.
    owner         TEXT,
    mapped_owner  TEXT,
    outside_tests INTEGER NOT NULL,
    renamed_to    INTEGER,
    UNIQUE (key, project_id)
) STRICT;
CREATE INDEX tests_of_project ON tests (project_id);
CREATE INDEX renamed_tests ON tests (project_id) WHERE renamed_to IS NOT NULL;

-- Every test's outcome and duration in a run, packed into one value: about four bytes a result.
CREATE TABLE sheets (
    run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    rows   BLOB NOT NULL
) STRICT;

-- Compressed pages of the results that hold more than their sheet row says.
CREATE TABLE details (
    run_id         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first_position INTEGER NOT NULL,
    page           BLOB NOT NULL,
    UNIQUE (run_id, first_position)
) STRICT;

-- Attachments and long texts, once by content, in compressed parts.
CREATE TABLE contents (
    id   BLOB NOT NULL,
    part INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (id, part)
) STRICT;

CREATE TABLE run_contents (
    run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    ids    BLOB NOT NULL
) STRICT;
