-- A player's own games, insights, drills and studies.

ALTER TABLE review ADD accuracy REAL;
ALTER TABLE decision ADD leak TEXT;  -- only for a mistake that the player made themselves
CREATE INDEX decision_by_leak ON decision (game_id, seat, leak, result_loss, move_in_the_game)
  WHERE leak IS NOT NULL;

-- The next two tables are written with the end of a game.

CREATE TABLE seat_tally (
  game_id  INTEGER NOT NULL REFERENCES game,
  seat     INTEGER NOT NULL,
  kind     TEXT NOT NULL,
  variant  TEXT NOT NULL,  -- the number of seats, and the options that differ from the default
  counts   TEXT NOT NULL,  -- a JSON object, which is empty for a game that does not count
  ended_at INTEGER,  -- only for a game that was played here, and counts
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seat_tally_of_club ON seat_tally (kind, ended_at, variant) WHERE ended_at IS NOT NULL;

CREATE TABLE opening_move (
  position_key INTEGER NOT NULL,
  game_id      INTEGER NOT NULL REFERENCES game,
  notation     TEXT NOT NULL,
  PRIMARY KEY (position_key, game_id)
) WITHOUT ROWID;
CREATE INDEX opening_move_by_game ON opening_move (game_id);

-- Those rows take a replay, so the server writes them for the earlier games in the background.
CREATE TABLE unindexed_game (
  game_id INTEGER NOT NULL PRIMARY KEY REFERENCES game
);
INSERT INTO unindexed_game
SELECT id FROM game WHERE (status = 'finished' OR ending = 'unfinished') AND NOT real_table;

-- The players who have asked for their insights or drills. Only they have own games.
CREATE TABLE student (
  player_id INTEGER NOT NULL PRIMARY KEY REFERENCES player
);

CREATE TABLE own_name (
  player_id INTEGER NOT NULL REFERENCES player,
  name      TEXT NOT NULL,
  position  INTEGER NOT NULL,
  PRIMARY KEY (player_id, name)
) WITHOUT ROWID;

CREATE TABLE own_game (
  player_id   INTEGER NOT NULL REFERENCES player,
  kind        TEXT NOT NULL,
  game_id     INTEGER NOT NULL REFERENCES game,
  seat        INTEGER NOT NULL,
  played_at   INTEGER NOT NULL,
  is_imported BOOLEAN NOT NULL,
  review_at   INTEGER,  -- from when a server may review it; null once that is done
  PRIMARY KEY (player_id, kind, game_id)
) WITHOUT ROWID;
CREATE INDEX own_game_by_game ON own_game (game_id, player_id);
CREATE INDEX own_game_to_review ON own_game (player_id, played_at) WHERE review_at IS NOT NULL;

CREATE TABLE mistake_drill (
  game_id          INTEGER NOT NULL REFERENCES game,
  move_in_the_game INTEGER NOT NULL,
  player_id        INTEGER NOT NULL REFERENCES player,
  streak           INTEGER NOT NULL,  -- right answers since the last wrong one
  due_at           INTEGER,  -- null if it does not come back
  PRIMARY KEY (game_id, move_in_the_game, player_id)
) WITHOUT ROWID;

CREATE TABLE puzzle_attempt (
  player_id INTEGER NOT NULL REFERENCES player,
  kind      TEXT NOT NULL,
  puzzle    TEXT NOT NULL,
  streak    INTEGER NOT NULL,
  due_at    INTEGER,
  stake     REAL NOT NULL,  -- what the rating loses if the rest of the first attempt goes wrong
  PRIMARY KEY (player_id, kind, puzzle)
) WITHOUT ROWID;

CREATE TABLE puzzle_rating (
  player_id INTEGER NOT NULL REFERENCES player,
  kind      TEXT NOT NULL,
  rating    REAL NOT NULL,
  attempts  INTEGER NOT NULL,
  PRIMARY KEY (player_id, kind)
) WITHOUT ROWID;

CREATE TABLE study (
  public_id  TEXT NOT NULL PRIMARY KEY,
  player_id  INTEGER NOT NULL REFERENCES player,
  kind       TEXT NOT NULL,
  title      TEXT NOT NULL,
  content    TEXT NOT NULL,  -- the JSON of POST /studies
  revision   INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
);
CREATE INDEX study_by_player ON study (player_id, updated_at);
