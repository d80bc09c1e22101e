-- Web Push. docs/notifications.md describes what these tables serve. Keys are in base64url.

-- One row, with the server's VAPID keys (RFC 8292). It is made when a browser first asks for it.
CREATE TABLE push_key (
  public_key  TEXT NOT NULL,
  private_key TEXT NOT NULL
);

CREATE TABLE push_subscription (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  token_hash   TEXT NOT NULL REFERENCES token ON DELETE CASCADE,
  endpoint     TEXT NOT NULL UNIQUE,
  public_key   TEXT NOT NULL,
  auth_secret  TEXT NOT NULL,
  language     TEXT NOT NULL,
  site         TEXT NOT NULL,  -- this server's address, as that browser knows it
  created_at   INTEGER NOT NULL,
  paused_until INTEGER NOT NULL DEFAULT 0  -- at the push service's request
);
CREATE INDEX push_subscription_by_token ON push_subscription (token_hash);

-- The latest notice about each table for each browser. Its text is made anew for each attempt, and
-- only while the turn lasts, so a retry never tells of a move that has been made.
CREATE TABLE push_outbox (
  subscription_id INTEGER NOT NULL REFERENCES push_subscription ON DELETE CASCADE,
  game_id         INTEGER NOT NULL REFERENCES game,
  asked_at        INTEGER NOT NULL,
  is_reminder     BOOLEAN NOT NULL,
  attempts        INTEGER NOT NULL,
  next_try_at     INTEGER,  -- null once settled; during an attempt, the end of that server's lease
  PRIMARY KEY (subscription_id, game_id)
) WITHOUT ROWID;
CREATE INDEX push_outbox_by_game ON push_outbox (game_id);
