CREATE TABLE access_log (
  key INTEGER PRIMARY KEY,
  entry TEXT NOT NULL -- JSON of an `AccessEntry`
) STRICT;
