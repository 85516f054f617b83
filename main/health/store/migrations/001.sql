-- A service's state in one half minute. There is no row where nothing was known.
CREATE TABLE health_samples (
  at INTEGER NOT NULL,
  deployment_id TEXT NOT NULL,
  service TEXT NOT NULL,
  state TEXT NOT NULL,
  latency_ms REAL,
  PRIMARY KEY (at, deployment_id, service)
) STRICT, WITHOUT ROWID;

-- The latest probe of a deployment's files route, which all processes share.
CREATE TABLE rationed_probes (
  address TEXT PRIMARY KEY, -- not an id, so that --url counts too
  at INTEGER NOT NULL,
  evidence TEXT NOT NULL -- JSON
) STRICT;
