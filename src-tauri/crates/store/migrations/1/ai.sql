-- Apart from the other settings, so that nothing which copies those can turn on a model or start a program.
CREATE TABLE ai_settings (
    project_id INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
    value      TEXT NOT NULL
) STRICT;

-- One row a request. Deleting a run gives no tokens back, so `run_id` is no foreign key.
CREATE TABLE ai_usage (
    id         INTEGER PRIMARY KEY,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    day        TEXT NOT NULL,
    run_id     INTEGER,
    input      INTEGER NOT NULL,
    output     INTEGER NOT NULL
) STRICT;
CREATE INDEX ai_usage_by_day ON ai_usage (project_id, day);

CREATE TABLE transcripts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    run_id     INTEGER REFERENCES runs ON DELETE CASCADE,
    group_id   INTEGER,
    summary    TEXT NOT NULL,
    entries    BLOB NOT NULL
) STRICT;
CREATE INDEX transcripts_of_group ON transcripts (project_id, group_id);
CREATE INDEX transcripts_of_run ON transcripts (run_id);

-- What the agent decided, with the raw failure that it decided on.
CREATE TABLE agent_verdicts (
    id         INTEGER PRIMARY KEY,
    project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    group_id   INTEGER NOT NULL,
    anchors    TEXT NOT NULL,
    finding    BLOB NOT NULL,
    failure    BLOB NOT NULL
) STRICT;
CREATE INDEX agent_verdicts_of_group ON agent_verdicts (project_id, group_id);

-- The fast model's latest claims that decided a group, to be checked against its next failure.
CREATE TABLE quick_claims (
    group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    claims   TEXT NOT NULL
) STRICT;

-- The built-in finding beneath each one that a model had a part in.
CREATE TABLE model_findings (
    finding_id  INTEGER PRIMARY KEY REFERENCES findings ON DELETE CASCADE,
    built_in_id INTEGER NOT NULL
) STRICT;
