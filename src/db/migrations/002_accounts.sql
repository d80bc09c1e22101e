-- Accounts and mail. docs/accounts.md and docs/mail.md describe what these tables serve.

ALTER TABLE player ADD ban_reason TEXT;

-- Further purposes: api, and confirm and reset for links in mail.
ALTER TABLE token ADD label TEXT;  -- a login's device, an API token's name, or a link's address
ALTER TABLE token ADD issued_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE token ADD used_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX token_by_player ON token (player_id);

-- Has every server look again at a player or a game. Only the latest rows are kept.
CREATE TABLE nudge (
  id        INTEGER PRIMARY KEY,
  player_id INTEGER REFERENCES player,
  game_id   INTEGER REFERENCES game,
  CHECK ((player_id IS NULL) <> (game_id IS NULL))
);

-- postgres:
CREATE TRIGGER hint AFTER INSERT ON nudge EXECUTE FUNCTION hint();
-- both:

-- A confirmed address.
CREATE TABLE mailbox (
  player_id  INTEGER PRIMARY KEY REFERENCES player,
  address    TEXT NOT NULL,
  notices    BOOLEAN NOT NULL DEFAULT TRUE,
  stop_code  TEXT NOT NULL UNIQUE,  -- not hashed, because every notice repeats it
  noticed_at INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX mailbox_by_address ON mailbox (lower(address));

-- What the last notice to a player listed.
CREATE TABLE noticed_turn (
  player_id INTEGER NOT NULL REFERENCES player,
  game_id   INTEGER NOT NULL REFERENCES game,
  asked_at  INTEGER NOT NULL,
  reminded  BOOLEAN NOT NULL,
  PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;

CREATE TABLE outbox (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id   INTEGER NOT NULL REFERENCES player,
  kind        TEXT NOT NULL CHECK (kind IN ('confirm', 'reset', 'notice')),
  recipient   TEXT NOT NULL,
  subject     TEXT NOT NULL,  -- it may name other players, and is emptied once sent
  body        TEXT,  -- with stop_url, it holds secret links, and is cleared once sent
  stop_url    TEXT,
  message_id  TEXT NOT NULL,
  created_at  INTEGER NOT NULL,
  expires_at  INTEGER NOT NULL,
  status      TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'sent', 'failed')),
  attempts    INTEGER NOT NULL DEFAULT 0,
  next_try_at INTEGER NOT NULL,  -- during an attempt, the end of that server's lease
  error       TEXT
);
CREATE INDEX outbox_waiting ON outbox (next_try_at) WHERE status = 'waiting';
CREATE INDEX outbox_by_player ON outbox (player_id);

-- Counts mail that was asked for. It outlives accounts, so that deleting one lifts no limit.
CREATE TABLE mail_quota (
  key        TEXT NOT NULL,  -- a hash
  expires_at INTEGER NOT NULL
);
CREATE INDEX mail_quota_by_key ON mail_quota (key);
