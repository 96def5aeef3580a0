export const registry = `
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- For names in the log. The key ring alone says who may unlock.
CREATE TABLE operators (id TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL) STRICT;

CREATE TABLE keys (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  pool TEXT NOT NULL CHECK (pool IN ('desk', 'stations')),
  state TEXT NOT NULL CHECK (state IN ('spare', 'active', 'revoked')),
  group_name TEXT,
  created_at INTEGER NOT NULL,
  revoked_at INTEGER
) STRICT;

CREATE TABLE people (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL,
  folded_id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  search TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('registered', 'enrolled', 'revoked')),
  suspended INTEGER NOT NULL,
  issue INTEGER NOT NULL,
  valid_from TEXT,
  valid_until TEXT,
  groups TEXT,
  card TEXT NOT NULL CHECK (card IN ('none', 'issued', 'cancelled')),
  card_digest TEXT,
  failures INTEGER NOT NULL DEFAULT 0,
  failed_at INTEGER NOT NULL DEFAULT 0,
  renewed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX people_by_search ON people (search, status, suspended);
CREATE UNIQUE INDEX people_by_card ON people (card_digest) WHERE card_digest IS NOT NULL;

-- Each person's latest change. It outlives erasure, so that copies elsewhere can follow.
CREATE TABLE changes (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL UNIQUE,
  uuid TEXT NOT NULL
) STRICT;

CREATE TABLE erased (id_tag TEXT PRIMARY KEY, issue INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE sites (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  site TEXT NOT NULL,
  exception TEXT,
  at INTEGER NOT NULL,
  PRIMARY KEY (person, site)
) STRICT, WITHOUT ROWID;

CREATE TABLE wordings (version INTEGER PRIMARY KEY, text TEXT) STRICT;
INSERT INTO wordings VALUES (0, NULL);

CREATE TABLE consents (
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  wording_version INTEGER NOT NULL,
  given_by TEXT NOT NULL,
  guardian TEXT,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX consents_by_person ON consents (person);

CREATE TABLE formats (number INTEGER PRIMARY KEY, description TEXT NOT NULL UNIQUE) STRICT;

-- A slot packs key, person and site, so one key's templates share pages and are read or wiped
-- without touching the others'.
CREATE TABLE templates (
  slot INTEGER PRIMARY KEY,
  key INTEGER NOT NULL,
  person INTEGER NOT NULL,
  site TEXT NOT NULL,
  issue INTEGER NOT NULL,
  format INTEGER NOT NULL,
  sensor TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  head_bytes INTEGER NOT NULL,
  hash BLOB NOT NULL
) STRICT;
CREATE INDEX templates_by_key ON templates (key, person);
CREATE INDEX template_heads ON templates (slot, format, issue, head_bytes, substr(hash, 1, head_bytes))
  WHERE head_bytes > 0;

CREATE TABLE log (
  number INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  operator TEXT NOT NULL,
  action TEXT NOT NULL,
  person TEXT,
  digest TEXT NOT NULL,
  hash TEXT NOT NULL,
  vouches_from INTEGER,
  signature TEXT
) STRICT;
CREATE INDEX log_by_person ON log (person) WHERE person IS NOT NULL;
CREATE INDEX log_by_action ON log (action);

CREATE TABLE log_details (
  number INTEGER PRIMARY KEY,
  salt TEXT NOT NULL,
  details TEXT NOT NULL
) STRICT;

-- The main desk's stations and branches.
CREATE TABLE peers (
  number INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  group_name TEXT,
  signing_key TEXT NOT NULL UNIQUE,
  recipient TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('active', 'retiring', 'retired', 'stolen')),
  since INTEGER NOT NULL,
  caught_up INTEGER,
  report TEXT
) STRICT;

CREATE TABLE bundles (
  serial INTEGER PRIMARY KEY,
  peer INTEGER NOT NULL REFERENCES peers,
  id TEXT NOT NULL,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  log_number INTEGER NOT NULL,
  key_id TEXT,
  change INTEGER NOT NULL,
  contents TEXT,
  people BLOB,
  cardless BLOB,
  UNIQUE (peer, id)
) STRICT;

-- The hash is in the key so that both sides of a fork are kept.
CREATE TABLE peer_log (
  peer INTEGER NOT NULL REFERENCES peers,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  operator TEXT NOT NULL,
  action TEXT NOT NULL,
  person TEXT,
  digest TEXT NOT NULL,
  hash TEXT NOT NULL,
  vouches_from INTEGER,
  signature TEXT,
  salt TEXT,
  details TEXT,
  UNIQUE (peer, number, hash)
) STRICT;
CREATE INDEX peer_log_by_person ON peer_log (person) WHERE person IS NOT NULL;

-- Branches' enrollments at the main desk: those it has taken, and those that wait for a decision.
CREATE TABLE merged (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE queue (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  peer INTEGER NOT NULL REFERENCES peers,
  person TEXT NOT NULL,
  search TEXT NOT NULL,
  enrollment BLOB NOT NULL
) STRICT;

CREATE TRIGGER forget_person AFTER DELETE ON people BEGIN
  UPDATE peer_log SET salt = NULL, details = NULL WHERE person = old.uuid;
  DELETE FROM queue WHERE person = old.uuid;
END;

-- At a branch: its unacknowledged enrollments, and the desk's copy of each person they change.
CREATE TABLE outbox (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  person TEXT NOT NULL,
  exported INTEGER NOT NULL,
  enrollment BLOB NOT NULL,
  probes BLOB NOT NULL
) STRICT;
CREATE TABLE amended (person TEXT PRIMARY KEY, original BLOB) STRICT;
`;
