ALTER TABLE suites RENAME COLUMN owner TO process;

ALTER TABLE suite_questions ADD COLUMN origin TEXT; -- JSON: where a citizen's question came from
ALTER TABLE suite_questions ADD COLUMN removed_checks TEXT NOT NULL DEFAULT '[]'; -- JSON

ALTER TABLE suite_runs RENAME COLUMN owner TO process;
ALTER TABLE suite_runs ADD COLUMN gate TEXT NOT NULL DEFAULT '{}'; -- JSON

ALTER TABLE suite_answers ADD COLUMN analysis_version INTEGER NOT NULL DEFAULT 0;
CREATE INDEX suite_answers_by_analysis ON suite_answers (analysis_version)
  WHERE observation IS NOT NULL;

-- A question that was reworded after a run began is no part of that run.
CREATE TABLE suite_rewordings (
  run_id TEXT NOT NULL REFERENCES suite_runs ON DELETE CASCADE,
  question_key INTEGER NOT NULL REFERENCES suite_questions ON DELETE CASCADE,
  PRIMARY KEY (run_id, question_key)
) STRICT;
CREATE INDEX suite_rewordings_by_question ON suite_rewordings (question_key);
