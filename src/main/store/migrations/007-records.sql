-- The analyst's notes, which go into the report.
ALTER TABLE runs ADD COLUMN notes TEXT NOT NULL DEFAULT '';

-- A run that came out of someone's record. It can be read, and is never evidence for a run made here.
ALTER TABLE runs ADD COLUMN opened INTEGER NOT NULL DEFAULT 0;

-- `id` is the SHA-256 of the signed statement. `run` is null where an opened record has no run to browse.
CREATE TABLE records (
  id TEXT PRIMARY KEY,
  run TEXT REFERENCES runs,
  opened INTEGER NOT NULL,
  manifest TEXT NOT NULL,
  signers TEXT NOT NULL
) STRICT;

-- Kept whole, so that a record is exported again as it was signed, by any later release.
CREATE TABLE record_archives (id TEXT PRIMARY KEY REFERENCES records ON DELETE CASCADE, bytes BLOB NOT NULL) STRICT;
