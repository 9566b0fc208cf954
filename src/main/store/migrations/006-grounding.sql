-- The content of a knowledge base, stored once however many snapshots have it. Its keyword index is the FTS5 table
-- base_index_ID, made with it, so that one base's words never weigh on another's scores.
CREATE TABLE bases (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  articles INTEGER NOT NULL,
  fragments INTEGER NOT NULL,
  scopes TEXT NOT NULL
) STRICT;

CREATE TABLE base_fragments (
  id INTEGER PRIMARY KEY,
  base INTEGER NOT NULL REFERENCES bases ON DELETE CASCADE,
  article TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;

CREATE INDEX base_fragments_by_base ON base_fragments (base);

-- Articles with the same scopes are stored together, so a scope is a few ranges of fragment ids.
CREATE TABLE base_scopes (
  base INTEGER NOT NULL REFERENCES bases ON DELETE CASCADE,
  scope TEXT NOT NULL,
  first INTEGER NOT NULL,
  last INTEGER NOT NULL
) STRICT;

-- `model` is the endpoint and the model's name. A vector has length 1, and is stored as 32-bit floats.
CREATE TABLE base_vectors (
  fragment INTEGER NOT NULL REFERENCES base_fragments ON DELETE CASCADE,
  model TEXT NOT NULL,
  vector BLOB NOT NULL,
  UNIQUE (fragment, model)
) STRICT;

CREATE TABLE snapshots (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  base INTEGER NOT NULL REFERENCES bases,
  captured_at TEXT NOT NULL,
  dated_by TEXT NOT NULL CHECK (dated_by IN ('analyst', 'import'))
) STRICT;

CREATE TABLE search_profiles (name TEXT PRIMARY KEY, profile TEXT NOT NULL) STRICT;
