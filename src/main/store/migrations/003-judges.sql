-- How a run's calls are made: concurrency, budget and the like, as JSON.
ALTER TABLE runs ADD COLUMN terms TEXT;

-- Set by any process, and obeyed by the one that is working on the run.
ALTER TABLE runs ADD COLUMN halt TEXT CHECK (halt IN ('pause', 'cancel'));

-- Message Batches that have not been collected. A row is written before its batch is sent, and gets its id afterwards.
CREATE TABLE batches (
  position INTEGER PRIMARY KEY,
  run TEXT NOT NULL REFERENCES runs,
  id TEXT,
  sent_at TEXT NOT NULL,
  keys TEXT NOT NULL
) STRICT;
