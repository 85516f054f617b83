-- It held the last 15 minutes alone, by a clock that can be set back.
DROP TABLE batch_sends;

-- What bulk work sent lately, which all processes count against the same budgets. Rows go by
-- address, so that --url counts too. Each has its time by the wall clock and by the steady clock.
CREATE TABLE paced_calls (
  address TEXT NOT NULL,
  kind TEXT NOT NULL,
  file_calls INTEGER NOT NULL, -- what it cost the document repository
  wall_at INTEGER NOT NULL,
  steady_at INTEGER NOT NULL,
  process TEXT -- the one that still waits for this question's answer
) STRICT;
CREATE INDEX paced_calls_by_address ON paced_calls (address);

-- The wait that a 429 asked for.
CREATE TABLE pacing_holds (
  address TEXT NOT NULL,
  lasts_ms INTEGER NOT NULL,
  wall_at INTEGER NOT NULL,
  steady_at INTEGER NOT NULL
) STRICT;

-- What the files route last said of its limit.
CREATE TABLE files_limits (
  address TEXT PRIMARY KEY,
  calls INTEGER, -- null where it named none
  window_ms INTEGER,
  wall_at INTEGER NOT NULL,
  steady_at INTEGER NOT NULL
) STRICT;
