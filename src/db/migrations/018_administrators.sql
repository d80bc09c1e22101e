ALTER TABLE player ADD is_admin BOOLEAN NOT NULL DEFAULT FALSE;

-- The id of a message of that player's that has been removed.
ALTER TABLE nudge ADD message_id INTEGER;

CREATE TABLE admin_log (
  id        INTEGER PRIMARY KEY,
  done_at   INTEGER NOT NULL,
  admin_id  INTEGER REFERENCES player,  -- null for the operator
  act       TEXT NOT NULL,
  player_id INTEGER REFERENCES player,
  detail    TEXT NOT NULL  -- emptied when that player is deleted
);
CREATE INDEX admin_log_by_player ON admin_log (player_id);
