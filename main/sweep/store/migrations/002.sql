-- A deployment at one address, with the period that was last swept there.
CREATE TABLE sweep_sources (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  deployment_id TEXT NOT NULL,
  address TEXT NOT NULL,
  since INTEGER NOT NULL,
  until INTEGER NOT NULL,
  finished INTEGER NOT NULL DEFAULT 0,
  discarded INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Stretches of time whose queries have all been read.
CREATE TABLE sweep_spans (
  source INTEGER NOT NULL REFERENCES sweep_sources ON DELETE CASCADE,
  since INTEGER NOT NULL,
  until INTEGER NOT NULL,
  read_at INTEGER NOT NULL,
  PRIMARY KEY (source, until, read_at)
) STRICT;

CREATE TABLE sweep_staff (
  deployment_id TEXT NOT NULL,
  subject TEXT NOT NULL,
  PRIMARY KEY (deployment_id, subject)
) STRICT;

CREATE TABLE sweep_answers (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  source INTEGER NOT NULL,
  id TEXT NOT NULL,
  read_at INTEGER NOT NULL,
  -- Its own time, or one within the period that listed it, if it has none.
  placed_at INTEGER NOT NULL,
  user_id TEXT,
  subject TEXT,
  version INTEGER NOT NULL,
  -- JSON of a `Digest`.
  digest TEXT NOT NULL,
  -- The codes that a support check found, as JSON. Null until it is checked.
  unsupported TEXT,
  UNIQUE (source, id)
) STRICT;
CREATE INDEX sweep_answers_by_time ON sweep_answers (source, placed_at);
CREATE INDEX sweep_answers_by_reading ON sweep_answers (read_at);
CREATE INDEX sweep_answers_by_version ON sweep_answers (version);
CREATE INDEX sweep_answers_by_subject ON sweep_answers (subject);

-- Kept apart, so that counting and listing do not page through every answer's text.
CREATE TABLE sweep_records (
  key INTEGER PRIMARY KEY REFERENCES sweep_answers ON DELETE CASCADE,
  record TEXT NOT NULL
) STRICT;
