-- A case's history is an attachment of its turn. These tables hold what stays on this computer.
CREATE INDEX attachments_of_cases ON attachments (turn_key) WHERE name = 'case';

-- Each case has a question to itself in the suite.
CREATE TABLE case_questions (
  turn_key INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  question_key INTEGER NOT NULL UNIQUE REFERENCES suite_questions ON DELETE CASCADE,
  checks TEXT NOT NULL -- JSON: those that the case added, as against a person
) STRICT;

-- However a case goes, its question and that question's answers go with it.
CREATE TRIGGER case_question_goes AFTER DELETE ON case_questions BEGIN
  UPDATE sessions SET deleted_at = 0, deleted_by = NULL
  WHERE id IN (SELECT session_id FROM suite_answers WHERE question_key = OLD.question_key);
  DELETE FROM suite_questions WHERE key = OLD.question_key;
END;

CREATE TABLE case_sightings (
  turn_key INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  sighting TEXT NOT NULL -- JSON: where the case was last judged, and its documents as they were
) STRICT;
