CREATE TABLE suites (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  owner TEXT -- the process that is still importing it, or that runs it from a file
) STRICT;

CREATE TABLE suite_questions (
  key INTEGER PRIMARY KEY AUTOINCREMENT, -- also their order
  suite_id TEXT NOT NULL REFERENCES suites ON DELETE CASCADE,
  question TEXT NOT NULL, -- JSON
  checks TEXT NOT NULL, -- JSON
  reference_answer TEXT,
  from_citizen INTEGER NOT NULL,
  deployment_id TEXT -- where it was first asked
) STRICT;
CREATE INDEX suite_questions_by_suite ON suite_questions (suite_id);

CREATE TABLE suite_runs (
  id TEXT PRIMARY KEY,
  suite_id TEXT NOT NULL REFERENCES suites ON DELETE CASCADE,
  deployment_id TEXT NOT NULL,
  deployment_name TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  repeats INTEGER NOT NULL,
  last_question INTEGER NOT NULL, -- questions added later are no part of it
  owner TEXT, -- the process that is running it
  problem TEXT -- JSON: why it stopped by itself
) STRICT;
CREATE INDEX suite_runs_by_suite ON suite_runs (suite_id);

-- Each answer has a session of kind 'suite' to itself. The row is written before the question
-- is sent, so that even after a crash its session is found and erased with the suite.
CREATE TABLE suite_answers (
  session_id TEXT PRIMARY KEY,
  question_key INTEGER NOT NULL REFERENCES suite_questions ON DELETE CASCADE,
  run_id TEXT REFERENCES suite_runs ON DELETE CASCADE, -- null for a baseline
  attempt INTEGER NOT NULL,
  settled INTEGER NOT NULL DEFAULT 0, -- until then, resuming the run asks it again
  refusals INTEGER NOT NULL DEFAULT 0,
  turn_id TEXT,
  observation TEXT -- JSON, derived from the recording
) STRICT;
CREATE INDEX suite_answers_by_question ON suite_answers (question_key, run_id);
CREATE INDEX suite_answers_by_run ON suite_answers (run_id, settled);
