-- A set of controls that is being built. `skipped` and `task_pairs` are JSON.
CREATE TABLE drafts (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at TEXT NOT NULL,
  skipped TEXT NOT NULL DEFAULT '[]',
  task_pairs TEXT,
  -- The last version that was frozen, the name that it got, and a hash of the controls in it.
  version INTEGER NOT NULL DEFAULT 0,
  frozen_name TEXT,
  frozen_hash TEXT
) STRICT;

CREATE TABLE draft_sources (
  draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
  name TEXT NOT NULL,
  text_hash TEXT NOT NULL,
  evidence_hash TEXT,
  UNIQUE (draft, text_hash)
) STRICT;

-- `control` holds edits to a source, never a copy of it. `measure` is what the gauge needs of the pair.
CREATE TABLE draft_controls (
  draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  status TEXT NOT NULL,
  control TEXT NOT NULL,
  measure TEXT NOT NULL,
  PRIMARY KEY (draft, position),
  UNIQUE (draft, id)
) STRICT;

-- Each step lists the controls that it changed, as they were before and after.
CREATE TABLE draft_steps (
  position INTEGER PRIMARY KEY,
  draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
  label TEXT NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0,
  changes TEXT NOT NULL
) STRICT;

-- The analyst's blind verdicts. `pair` is a hash of the pair's texts, so a verdict holds in every set that has them.
CREATE TABLE blind_verdicts (
  pair TEXT NOT NULL UNIQUE,
  winner TEXT NOT NULL CHECK (winner IN ('left', 'right', 'tie')),
  quote TEXT NOT NULL
) STRICT;
