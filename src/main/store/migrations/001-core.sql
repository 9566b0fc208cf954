-- Every input is an immutable text, addressed by its SHA-256.
CREATE TABLE texts (hash TEXT NOT NULL UNIQUE, body TEXT NOT NULL) STRICT;

-- Every place that refers to a text. Deleting a thing frees the texts that are listed nowhere else.
CREATE TABLE text_uses (owner TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (owner, hash)) STRICT, WITHOUT ROWID;

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE history (
  position INTEGER PRIMARY KEY,
  at TEXT NOT NULL,
  event TEXT NOT NULL,
  detail TEXT NOT NULL,
  hash TEXT NOT NULL
) STRICT;

CREATE TRIGGER history_is_not_changed BEFORE UPDATE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only'); END;

CREATE TRIGGER history_is_not_cut BEFORE DELETE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only'); END;

-- A deleted run keeps this row, so that its judge's outcome cannot be made to disappear.
CREATE TABLE runs (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  created_at TEXT NOT NULL,
  spec_hash TEXT NOT NULL,
  judge TEXT,
  outcome TEXT CHECK (outcome IN ('rejected', 'inconclusive', 'not_rejected')),
  progress TEXT,
  problem TEXT,
  worker TEXT,
  signed INTEGER NOT NULL DEFAULT 0,
  deleted INTEGER NOT NULL DEFAULT 0,
  results TEXT
) STRICT;

CREATE TABLE replies (
  run TEXT NOT NULL REFERENCES runs,
  key TEXT NOT NULL,
  status TEXT NOT NULL,
  text TEXT NOT NULL,
  model TEXT,
  input_tokens INTEGER,
  output_tokens INTEGER,
  PRIMARY KEY (run, key)
) STRICT;

CREATE TABLE reviews (
  position INTEGER PRIMARY KEY,
  run TEXT NOT NULL REFERENCES runs,
  subject TEXT NOT NULL,
  decision TEXT NOT NULL,
  reason TEXT NOT NULL,
  at TEXT NOT NULL
) STRICT;

-- The assessment of each pair, dossier or answer, kept so that screens can ask for a page.
CREATE TABLE run_rows (
  run TEXT NOT NULL REFERENCES runs,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  tags TEXT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (run, position)
) STRICT;

CREATE INDEX run_rows_by_tags ON run_rows (run, position, tags, id);

-- Hashes that say which live trials tried the same judge (`identity`), and tried it in the same way (`setup`).
CREATE TABLE trial_judges (run TEXT PRIMARY KEY REFERENCES runs, identity TEXT NOT NULL, setup TEXT NOT NULL) STRICT;
