-- docs/database.md describes these tables.

CREATE TABLE chat (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- clients tell messages apart by it
  game_id      INTEGER REFERENCES game,  -- null in the lobby
  player_id    INTEGER NOT NULL REFERENCES player,
  by_spectator BOOLEAN NOT NULL,
  sent_at      INTEGER NOT NULL,
  message      TEXT NOT NULL
);
CREATE INDEX chat_by_room ON chat (game_id, id);
CREATE INDEX chat_by_player ON chat (player_id);

-- sqlite:
CREATE TRIGGER chat_goes_with_its_player AFTER UPDATE OF deleted_at ON player
WHEN NEW.deleted_at IS NOT NULL
BEGIN
  DELETE FROM chat WHERE player_id = NEW.id;
END;
-- postgres:
CREATE FUNCTION drop_chat() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM chat WHERE player_id = NEW.id;
  RETURN NULL;
END $$;
CREATE TRIGGER chat_goes_with_its_player AFTER UPDATE OF deleted_at ON player
FOR EACH ROW WHEN (NEW.deleted_at IS NOT NULL) EXECUTE FUNCTION drop_chat();
CREATE TRIGGER hint AFTER INSERT ON chat EXECUTE FUNCTION hint();
-- both:

-- The next four tables are written with the entry that finishes a game.

-- Its key refuses a second reckoning of one game.
CREATE TABLE played (
  game_id   INTEGER NOT NULL REFERENCES game,
  player_id INTEGER NOT NULL REFERENCES player,
  end_time  INTEGER NOT NULL,
  PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX played_by_player ON played (player_id, end_time, game_id);

CREATE TABLE tally (
  player_id  INTEGER NOT NULL REFERENCES player,
  kind       TEXT NOT NULL,
  tally_name TEXT NOT NULL,
  total      NUMERIC NOT NULL,
  PRIMARY KEY (player_id, kind, tally_name)
) WITHOUT ROWID;

CREATE TABLE rating (
  player_id    INTEGER NOT NULL REFERENCES player,
  kind         TEXT NOT NULL,
  mu           REAL NOT NULL,
  sigma        REAL NOT NULL,
  conservative INTEGER NOT NULL,  -- on the scale that players see
  games        INTEGER NOT NULL,
  wins         INTEGER NOT NULL DEFAULT 0,
  draws        INTEGER NOT NULL DEFAULT 0,
  losses       INTEGER NOT NULL DEFAULT 0,
  points_won   NUMERIC NOT NULL DEFAULT 0,
  ranked       BOOLEAN NOT NULL,  -- copied from ranked_player, so that the index leaves out guests
  PRIMARY KEY (player_id, kind)
) WITHOUT ROWID;
-- Without its last column, counting to a rank would look up every row on the way.
CREATE INDEX rating_in_order ON rating (kind, conservative DESC, player_id, ranked) WHERE ranked;

CREATE TABLE rating_change (
  game_id      INTEGER NOT NULL REFERENCES game,
  player_id    INTEGER NOT NULL REFERENCES player,
  kind         TEXT NOT NULL,
  games_before INTEGER NOT NULL,
  mu_before    REAL NOT NULL,
  sigma_before REAL NOT NULL,
  mu_after     REAL NOT NULL,
  sigma_after  REAL NOT NULL,
  PRIMARY KEY (game_id, player_id),
  UNIQUE (player_id, kind, games_before)
) WITHOUT ROWID;

CREATE VIEW ranked_player AS
SELECT id FROM player WHERE account_name IS NOT NULL AND deleted_at IS NULL AND banned_at IS NULL;

-- sqlite:
CREATE TRIGGER rank_follows_its_player AFTER UPDATE OF account_name, deleted_at, banned_at ON player
BEGIN
  UPDATE rating SET ranked = EXISTS (SELECT 1 FROM ranked_player WHERE id = NEW.id)
  WHERE player_id = NEW.id;
END;
-- postgres:
CREATE FUNCTION set_ranked() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE rating SET ranked = EXISTS (SELECT 1 FROM ranked_player WHERE id = NEW.id)
  WHERE player_id = NEW.id;
  RETURN NULL;
END $$;
CREATE TRIGGER rank_follows_its_player AFTER UPDATE OF account_name, deleted_at, banned_at ON player
FOR EACH ROW EXECUTE FUNCTION set_ranked();
-- both:

CREATE INDEX game_listed_by_status ON game (status, id) WHERE listed AND end_time IS NULL;
CREATE INDEX seat_in_progress ON seat (player_id, game_id) WHERE result_id = 1;
