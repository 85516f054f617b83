CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  ticket TEXT NOT NULL,
  notes TEXT NOT NULL,
  tags TEXT NOT NULL, -- JSON
  pinned INTEGER NOT NULL,
  redacted INTEGER NOT NULL,
  from_citizen INTEGER NOT NULL,
  rerun_of TEXT,
  import_key TEXT UNIQUE,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER
) STRICT;
CREATE INDEX sessions_listed ON sessions (pinned, updated_at)
  WHERE kind != 'suite' AND deleted_at IS NULL;
CREATE INDEX sessions_by_age ON sessions (kind, updated_at);
CREATE INDEX sessions_deleted ON sessions (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE turns (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
  deployment_id TEXT,
  deployment_name TEXT NOT NULL,
  rerun_of TEXT,
  owner TEXT, -- the process that is still recording it
  -- The rest is derived from the recording, for lists and filters.
  started_at REAL,
  question_key TEXT,
  language TEXT,
  outcome TEXT,
  findings TEXT NOT NULL DEFAULT '',
  label TEXT NOT NULL DEFAULT '',
  tone TEXT NOT NULL DEFAULT 'neutral'
) STRICT;
CREATE INDEX turns_by_session ON turns (session_id);
CREATE INDEX turns_by_question ON turns (question_key);
CREATE INDEX turns_open ON turns (owner) WHERE owner IS NOT NULL;

CREATE TABLE recordings (
  turn_key INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  head TEXT NOT NULL -- JSON: the recording, less its reads
) STRICT;

-- A row for each save while a turn streams; one row once it has ended.
CREATE TABLE reads (
  key INTEGER PRIMARY KEY,
  turn_key INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
  arrivals BLOB NOT NULL, -- deflated JSON: [time, length] for each read
  bytes BLOB NOT NULL -- deflated
) STRICT;
CREATE INDEX reads_by_turn ON reads (turn_key);

CREATE TABLE attachments (
  turn_key INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
  name TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (turn_key, name)
) STRICT;

CREATE TABLE search_texts (
  turn_key INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  turn_text TEXT NOT NULL,
  session_text TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE search_grams USING fts5 (
  grams, content = '', detail = none, columnsize = 0, tokenize = 'ascii'
);
INSERT INTO search_grams (search_grams, rank) VALUES ('secure-delete', 1);

-- Questions that batches sent lately, which all processes count against one budget.
CREATE TABLE batch_sends (
  address TEXT NOT NULL, -- not an id, so that --url counts too
  sent_at INTEGER NOT NULL,
  owner TEXT -- the process that still waits for the answer
) STRICT;
