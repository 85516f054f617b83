ALTER TABLE sessions ADD COLUMN marked_words TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE sessions ADD COLUMN origin TEXT; -- JSON: where a citizen's conversation came from
ALTER TABLE sessions ADD COLUMN deleted_by TEXT; -- the process that can still bring it back
CREATE INDEX sessions_by_origin ON sessions (origin ->> 'sessionId') WHERE origin IS NOT NULL;

ALTER TABLE turns RENAME COLUMN owner TO process;
ALTER TABLE turns ADD COLUMN analysis_version INTEGER NOT NULL DEFAULT 0;
CREATE INDEX turns_by_analysis ON turns (analysis_version);
UPDATE turns SET label = json_quote(label); -- JSON from now on: a phrase, or an older sentence

-- Format 1 kept no user ids. A looked-up session's key is ["query", deployment, query, answered].
UPDATE sessions SET origin = json_object(
  'sessionId', id,
  'deploymentId', (SELECT deployment_id FROM turns WHERE session_id = sessions.id ORDER BY key),
  'queryId', iif(kind = 'looked-up' AND json_valid(import_key), import_key ->> 2, NULL),
  'userId', NULL
) WHERE kind IN ('looked-up', 'imported');

WITH RECURSIVE copies (id, origin) AS (
  SELECT id, origin FROM sessions WHERE origin IS NOT NULL
  UNION
  SELECT rerun.id, copies.origin FROM copies JOIN sessions AS rerun
    ON rerun.rerun_of = copies.id AND rerun.kind = 'rerun'
)
UPDATE sessions SET origin = copies.origin FROM copies
WHERE copies.id = sessions.id AND kind = 'rerun';

-- Format 1 wrote a citizen's feedback into the notes. They stay, since people may have added to them.
WITH noted AS (
  SELECT (SELECT min(key) FROM turns WHERE session_id = sessions.id) AS turn_key,
    iif(notes GLOB 'The citizen rated this [1-5] of 5.*', CAST(substr(notes, 24, 1) AS INT), NULL) AS rating,
    iif(notes GLOB 'The citizen rated this [1-5] of 5. *', substr(notes, 32), notes) AS rest
  FROM sessions WHERE kind = 'looked-up'
), feedback AS (
  SELECT turn_key, rating,
    iif(rest GLOB 'They wrote: “*”' AND rest NOT GLOB '*”*”', substr(rest, 14, length(rest) - 14), '') AS comment
  FROM noted
)
UPDATE recordings SET head = json_set(head, '$.feedback', json_object('rating', rating, 'comment', comment))
FROM feedback WHERE feedback.turn_key = recordings.turn_key AND (rating IS NOT NULL OR comment != '');
