-- Games that were played elsewhere. docs/database.md describes these tables.

CREATE TABLE imported_game (
  game_id      INTEGER PRIMARY KEY REFERENCES game,
  format       TEXT NOT NULL,
  content_hash TEXT NOT NULL,  -- of the game as our own record
  source       TEXT NOT NULL,  -- the file that brought it first
  played_on    TEXT,  -- such as 2026-12-25
  commitment   TEXT,
  UNIQUE (format, content_hash)
);

CREATE TABLE imported_tag (
  game_id  INTEGER NOT NULL REFERENCES imported_game,
  position INTEGER NOT NULL,
  tag_name TEXT NOT NULL,
  value    TEXT NOT NULL,
  PRIMARY KEY (game_id, position)
) WITHOUT ROWID;

-- Each player's list of them.
CREATE TABLE collection (
  player_id   INTEGER NOT NULL REFERENCES player,
  game_id     INTEGER NOT NULL REFERENCES imported_game,
  kind        TEXT NOT NULL,
  source      TEXT NOT NULL,  -- this player's own name for the file
  added_at    INTEGER NOT NULL,
  sorted_at   INTEGER NOT NULL,  -- when it was played, or else added
  search_text TEXT NOT NULL,
  PRIMARY KEY (player_id, game_id)
);
CREATE INDEX collection_in_order ON collection (player_id, sorted_at, game_id);

ALTER TABLE seat ADD rank TEXT;
CREATE INDEX seat_by_name ON seat (name);
