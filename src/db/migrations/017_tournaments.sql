-- docs/database.md describes these tables.

CREATE TABLE tournament (
  id              INTEGER PRIMARY KEY,
  public_id       TEXT NOT NULL UNIQUE,
  name            TEXT NOT NULL,
  kind            TEXT NOT NULL,
  format          TEXT NOT NULL,
  organiser_id    INTEGER NOT NULL REFERENCES player,
  number_of_seats INTEGER NOT NULL,
  options         TEXT NOT NULL,  -- a JSON object with every option
  rated           BOOLEAN NOT NULL,
  pace            TEXT NOT NULL,
  clock_bank      INTEGER NOT NULL,
  clock_increment INTEGER NOT NULL,
  clock_per_move  INTEGER NOT NULL,
  clock_refill    BOOLEAN NOT NULL,
  sign_up         BOOLEAN NOT NULL,
  rounds          INTEGER,
  games_per_match INTEGER NOT NULL,
  round_time      INTEGER,
  no_show_time    INTEGER NOT NULL,
  starts_at       INTEGER NOT NULL,
  ends_at         INTEGER,
  min_games       INTEGER NOT NULL,
  best_of         INTEGER,
  created_at      INTEGER NOT NULL,
  finished_at     INTEGER,
  revision        INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournament_by_organiser ON tournament (organiser_id);

CREATE TABLE entrant (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  tournament_id INTEGER NOT NULL REFERENCES tournament,
  player_id     INTEGER REFERENCES player,
  name          TEXT,  -- null where it is the player's
  slot          INTEGER NOT NULL,  -- the order of entry, which a substitute takes over
  rating        INTEGER NOT NULL,  -- at the time of entry, for seeding
  accepted      BOOLEAN NOT NULL,
  withdrawn     BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX entrant_by_tournament ON entrant (tournament_id);
CREATE INDEX entrant_by_player ON entrant (player_id);

CREATE TABLE tournament_round (
  tournament_id INTEGER NOT NULL REFERENCES tournament,
  round         INTEGER NOT NULL,
  stage         INTEGER NOT NULL,  -- of a knockout
  online        BOOLEAN NOT NULL,
  started_at    INTEGER,
  PRIMARY KEY (tournament_id, round)
) WITHOUT ROWID;

CREATE TABLE tournament_bye (
  tournament_id INTEGER NOT NULL REFERENCES tournament,
  round         INTEGER NOT NULL,
  entrant_id    INTEGER NOT NULL REFERENCES entrant,
  PRIMARY KEY (tournament_id, round, entrant_id)
) WITHOUT ROWID;

CREATE TABLE tournament_table (
  id              INTEGER PRIMARY KEY AUTOINCREMENT,
  tournament_id   INTEGER NOT NULL REFERENCES tournament,
  round           INTEGER,  -- null in a league
  advancing       INTEGER NOT NULL DEFAULT 0,  -- how many of a knockout's match go on
  game_id         INTEGER REFERENCES game,
  pad_id          INTEGER REFERENCES score_pad,
  sticks          INTEGER NOT NULL DEFAULT 0,
  result_at       INTEGER,
  reported_by     INTEGER REFERENCES entrant,  -- with the next two, scores that await confirmation
  reported_scores TEXT,
  reported_sticks INTEGER,
  is_watched      BOOLEAN NOT NULL DEFAULT FALSE,  -- until its game is known to be over
  is_paused       BOOLEAN NOT NULL DEFAULT FALSE,
  no_show_at      INTEGER,
  time_limit_at   INTEGER,
  UNIQUE (tournament_id, game_id)
);
CREATE INDEX tournament_table_watched ON tournament_table (game_id) WHERE is_watched;
CREATE INDEX tournament_table_by_pad ON tournament_table (pad_id) WHERE pad_id IS NOT NULL;

CREATE TABLE tournament_seat (
  table_id   INTEGER NOT NULL REFERENCES tournament_table,
  seat       INTEGER NOT NULL,
  entrant_id INTEGER NOT NULL REFERENCES entrant,
  place      INTEGER,
  score      NUMERIC,
  points     NUMERIC,
  forfeited  BOOLEAN NOT NULL DEFAULT FALSE,
  PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

CREATE TABLE penalty (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  tournament_id INTEGER NOT NULL REFERENCES tournament,
  entrant_id    INTEGER NOT NULL REFERENCES entrant,
  points        NUMERIC NOT NULL,
  reason        TEXT NOT NULL
);
CREATE INDEX penalty_by_tournament ON penalty (tournament_id);

-- Rows are only ever added. It has no key to a table, since a round's tables may be paired anew.
CREATE TABLE tournament_log (
  id            INTEGER PRIMARY KEY,
  tournament_id INTEGER NOT NULL REFERENCES tournament,
  done_at       INTEGER NOT NULL,
  player_id     INTEGER REFERENCES player,
  act           TEXT NOT NULL,
  round         INTEGER,
  table_id      INTEGER,
  entrant_id    INTEGER REFERENCES entrant,
  detail        TEXT NOT NULL
);
CREATE INDEX tournament_log_by_tournament ON tournament_log (tournament_id, id);
