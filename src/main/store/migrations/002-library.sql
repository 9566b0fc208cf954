CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  format TEXT NOT NULL,
  text_hash TEXT NOT NULL,
  length INTEGER NOT NULL,
  evidence_hash TEXT,
  evidence_name TEXT,
  created_at TEXT NOT NULL
) STRICT;

CREATE INDEX documents_by_text ON documents (text_hash);

-- `pairs_hash` is the stored text of a JSON array of stored pairs.
CREATE TABLE pair_sets (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  pairs_hash TEXT NOT NULL,
  pairs INTEGER NOT NULL,
  controls INTEGER NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
