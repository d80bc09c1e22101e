-- docs/database.md describes these tables, and sql/schema.h how PostgreSQL gets them.
-- Times are milliseconds since 1970.

CREATE TABLE player (
  id            INTEGER PRIMARY KEY,
  name          TEXT NOT NULL,
  account_name  TEXT UNIQUE,  -- the name without case or width; null for a guest or a bot
  password_hash TEXT,
  bot           TEXT UNIQUE,
  created_at    INTEGER NOT NULL,
  banned_at     INTEGER,
  deleted_at    INTEGER,  -- the row stays for its games, without the name
  CHECK ((account_name IS NULL) = (password_hash IS NULL))
);

CREATE TABLE token (
  hash       TEXT PRIMARY KEY,
  purpose    TEXT NOT NULL,  -- login or link
  player_id  INTEGER NOT NULL REFERENCES player,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX token_by_expiry ON token (expires_at);

CREATE TABLE result (
  id          INTEGER PRIMARY KEY,
  result_name TEXT NOT NULL UNIQUE
);
INSERT INTO result VALUES (1, 'in_progress'), (2, 'draw'), (3, 'win'), (4, 'lose');

-- The catalogue. Each kind of game writes its own rows when the server starts.

CREATE TABLE board (
  id                INTEGER PRIMARY KEY,
  kind              TEXT NOT NULL,
  board_name        TEXT NOT NULL,
  starting_position TEXT NOT NULL,
  details           TEXT NOT NULL,
  UNIQUE (kind, board_name)
);

CREATE TABLE piece_type (
  id        INTEGER PRIMARY KEY,
  kind      TEXT NOT NULL,
  type_name TEXT NOT NULL,
  UNIQUE (kind, type_name)
);

CREATE TABLE piece (
  id                INTEGER PRIMARY KEY,
  kind              TEXT NOT NULL,
  piece_name        TEXT NOT NULL,
  starting_position TEXT NOT NULL,
  board_id          INTEGER NOT NULL REFERENCES board,
  piece_type_id     INTEGER NOT NULL REFERENCES piece_type,
  UNIQUE (kind, piece_name)
);

CREATE TABLE move_type (
  id            INTEGER PRIMARY KEY,
  type_name     TEXT NOT NULL,
  piece_type_id INTEGER REFERENCES piece_type,
  board_id      INTEGER NOT NULL REFERENCES board,
  is_piece_move BOOLEAN NOT NULL,
  is_board_move BOOLEAN NOT NULL,
  UNIQUE (type_name, piece_type_id, board_id),
  CHECK (NOT (is_piece_move AND is_board_move))
);
-- Nulls never collide in a unique key.
CREATE UNIQUE INDEX move_type_without_piece ON move_type (type_name, board_id)
  WHERE piece_type_id IS NULL;

-- Games

CREATE TABLE game (
  id              INTEGER PRIMARY KEY,
  public_id       TEXT NOT NULL UNIQUE,
  name            TEXT,  -- given on the line protocol
  kind            TEXT NOT NULL,
  rules_version   INTEGER NOT NULL,
  number_of_seats INTEGER NOT NULL,
  options         TEXT NOT NULL,  -- a JSON object
  start_position  TEXT,
  secret          TEXT NOT NULL,
  known_deal      BOOLEAN NOT NULL,
  rated           BOOLEAN NOT NULL,
  listed          BOOLEAN NOT NULL,
  shuffle_seats   BOOLEAN NOT NULL,
  pace            TEXT NOT NULL,
  clock_bank      INTEGER NOT NULL,  -- with clock_per_move, 0 at a table without a clock
  clock_increment INTEGER NOT NULL,
  clock_per_move  INTEGER NOT NULL,
  host_id         INTEGER REFERENCES player,
  created_at      INTEGER NOT NULL,
  expires_at      INTEGER NOT NULL,  -- unless it has started by then
  -- The rest follows from the journal.
  status          TEXT NOT NULL DEFAULT 'waiting'
                  CHECK (status IN ('waiting', 'playing', 'finished', 'aborted')),
  ending          TEXT,
  number_of_moves INTEGER NOT NULL DEFAULT 0,
  start_time      INTEGER,
  end_time        INTEGER,
  awaits_server   BOOLEAN NOT NULL DEFAULT FALSE  -- a bot, a standing order or a timer
);
CREATE INDEX game_by_name ON game (name) WHERE name IS NOT NULL;
CREATE INDEX game_awaiting_server ON game (id) WHERE awaits_server;
CREATE INDEX game_waiting ON game (expires_at) WHERE status = 'waiting';
CREATE INDEX game_on_the_clock ON game (id)
  WHERE status = 'playing' AND clock_bank + clock_per_move > 0;
CREATE INDEX game_in_lobby ON game (id) WHERE listed AND end_time IS NULL;

-- The truth: rows are only ever added. The key decides between two writers.
CREATE TABLE journal (
  game_id          INTEGER NOT NULL REFERENCES game,
  sequence         INTEGER NOT NULL,
  type             TEXT NOT NULL,
  seat             INTEGER,
  player_id        INTEGER REFERENCES player,
  recorded_at      INTEGER NOT NULL,
  agent            TEXT,  -- order, clock, stand_in or copy, where the player did not make it
  detail           TEXT,
  move_in_the_game INTEGER,  -- of an action; the number of moves after a wait phase or a takeback
  -- The rest is null unless the type is action.
  prompt           INTEGER,
  notation         TEXT,
  as_sent          TEXT,  -- where the player spelt it otherwise
  move_type_id     INTEGER REFERENCES move_type,
  piece_id         INTEGER REFERENCES piece,
  PRIMARY KEY (game_id, sequence)
) WITHOUT ROWID;

CREATE INDEX journal_takeback ON journal (game_id, sequence) WHERE type = 'accept_takeback';

CREATE VIEW move AS
SELECT j.game_id, j.move_in_the_game, j.seat, j.player_id, j.move_type_id, j.piece_id,
       t.piece_type_id, t.board_id, j.notation AS move_notation, j.recorded_at AS played_at
FROM journal j JOIN move_type t ON t.id = j.move_type_id
WHERE NOT EXISTS (SELECT 1 FROM journal b
                  WHERE b.game_id = j.game_id AND b.type = 'accept_takeback'
                    AND b.sequence > j.sequence
                    AND coalesce(b.move_in_the_game, 0) < j.move_in_the_game);

CREATE TABLE scoring (
  id               INTEGER PRIMARY KEY,
  game_id          INTEGER NOT NULL REFERENCES game,
  sequence         INTEGER NOT NULL,  -- of the journal's entry that paid it
  move_in_the_game INTEGER NOT NULL,
  seat             INTEGER NOT NULL,
  points           NUMERIC NOT NULL,
  reason           TEXT NOT NULL,
  details          TEXT NOT NULL
);
CREATE INDEX scoring_by_game ON scoring (game_id);

-- The snapshot, written in the same transaction as the journal.

CREATE TABLE seat (
  game_id    INTEGER NOT NULL REFERENCES game,
  seat       INTEGER NOT NULL,
  player_id  INTEGER REFERENCES player,
  name       TEXT,
  place      INTEGER,
  result_id  INTEGER REFERENCES result,
  score      NUMERIC,
  points_won NUMERIC,
  to_move    BOOLEAN NOT NULL DEFAULT FALSE,
  asked_at   INTEGER,  -- while it is to move
  deadline   INTEGER,  -- while its clock runs
  invited_id INTEGER REFERENCES player,  -- for whom it is kept while it is open
  resigned   BOOLEAN NOT NULL DEFAULT FALSE,  -- a bot finished it
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seat_by_player ON seat (player_id);
CREATE INDEX seat_by_invited ON seat (invited_id) WHERE invited_id IS NOT NULL;

CREATE TABLE current_board_position (
  game_id           INTEGER NOT NULL REFERENCES game,
  board_id          INTEGER NOT NULL REFERENCES board,
  position_notation TEXT,
  PRIMARY KEY (game_id, board_id),
  UNIQUE (game_id, position_notation)
) WITHOUT ROWID;

CREATE TABLE current_piece_position (
  game_id           INTEGER NOT NULL REFERENCES game,
  piece_id          INTEGER NOT NULL REFERENCES piece,
  piece_type_id     INTEGER NOT NULL REFERENCES piece_type,
  board_id          INTEGER REFERENCES board,
  position_notation TEXT,
  PRIMARY KEY (game_id, piece_id),
  UNIQUE (game_id, position_notation)
) WITHOUT ROWID;

-- Uptime: clocks charge nobody for an outage.

CREATE TABLE heartbeat (
  id      INTEGER PRIMARY KEY CHECK (id = 1),
  last_at INTEGER NOT NULL,
  next_by INTEGER NOT NULL
);

CREATE TABLE outage (
  ended_at INTEGER PRIMARY KEY,
  began_at INTEGER NOT NULL
);

-- postgres:
-- The servers that share this database, and which of them runs each game's bots and timers.
CREATE TABLE server (
  id          BIGINT PRIMARY KEY,
  alive_until TIMESTAMPTZ NOT NULL
);
CREATE TABLE lease (
  game_id   BIGINT PRIMARY KEY,
  server_id BIGINT NOT NULL
);
CREATE FUNCTION hint() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('parlor', TG_TABLE_NAME);
  RETURN NULL;
END $$;
-- both:

-- Reviews

CREATE TABLE review (
  game_id  INTEGER NOT NULL REFERENCES game,
  seat     INTEGER NOT NULL,
  is_brief BOOLEAN NOT NULL,  -- it lacks most candidates, until a full one replaces it
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

CREATE TABLE decision (
  game_id          INTEGER NOT NULL,
  move_in_the_game INTEGER NOT NULL,
  seat             INTEGER NOT NULL,
  played           TEXT NOT NULL,
  best             TEXT NOT NULL,
  loss             REAL NOT NULL,
  is_mistake       BOOLEAN NOT NULL,
  outlook          TEXT NOT NULL,  -- a JSON list
  candidates       TEXT NOT NULL,  -- a JSON list
  PRIMARY KEY (game_id, move_in_the_game),
  FOREIGN KEY (game_id, seat) REFERENCES review
);

CREATE VIEW trid_game AS
SELECT g.id,
       white.player_id AS player_id_1,
       black.player_id AS player_id_2,
       g.number_of_moves,
       CASE WHEN white.to_move THEN white.player_id
            WHEN black.to_move THEN black.player_id END AS player_id_next,
       white.result_id AS result_id_1,
       black.result_id AS result_id_2,
       white.points_won AS player_1_points_won,
       black.points_won AS player_2_points_won
FROM game g
JOIN seat white ON white.game_id = g.id AND white.seat = 0
JOIN seat black ON black.game_id = g.id AND black.seat = 1
WHERE g.kind = 'trid';
