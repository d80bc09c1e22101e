-- docs/database.md describes these tables.

-- A game at a real table has rows in `game` and `seat`, and no journal.
ALTER TABLE game ADD real_table BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX game_at_real_table ON game (id) WHERE real_table;

CREATE TABLE score_pad (
  id         INTEGER PRIMARY KEY,
  public_id  TEXT NOT NULL UNIQUE,
  kind       TEXT NOT NULL,
  options    TEXT NOT NULL,  -- a JSON object
  rated      BOOLEAN NOT NULL,
  created_at INTEGER NOT NULL,
  game_id    INTEGER REFERENCES game  -- once every player has confirmed the result
);

CREATE TABLE score_pad_seat (
  pad_id    INTEGER NOT NULL REFERENCES score_pad,
  seat      INTEGER NOT NULL,
  name      TEXT NOT NULL,
  player_id INTEGER REFERENCES player,  -- who has confirmed the result, or the tournament's entrant
  PRIMARY KEY (pad_id, seat)
) WITHOUT ROWID;
CREATE INDEX score_pad_seat_by_player ON score_pad_seat (player_id);

CREATE TABLE score_pad_round (
  pad_id INTEGER NOT NULL REFERENCES score_pad,
  number INTEGER NOT NULL,
  entry  TEXT NOT NULL,  -- a JSON object
  PRIMARY KEY (pad_id, number)
) WITHOUT ROWID;
