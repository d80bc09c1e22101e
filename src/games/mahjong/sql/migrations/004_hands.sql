-- Each hand of a game in detail. These rows are written with the entry that ends a game.

CREATE TABLE mahjong_hand (
  game_id    INTEGER NOT NULL REFERENCES game,
  hand       INTEGER NOT NULL,
  round      TEXT NOT NULL,
  honba      INTEGER NOT NULL,
  sticks     INTEGER NOT NULL,
  dealer     INTEGER NOT NULL,
  ending     TEXT NOT NULL,
  tiles_left INTEGER NOT NULL,
  first_move INTEGER NOT NULL,
  last_move  INTEGER NOT NULL,
  PRIMARY KEY (game_id, hand)
) WITHOUT ROWID;

CREATE TABLE mahjong_seat (
  game_id       INTEGER NOT NULL REFERENCES game,
  hand          INTEGER NOT NULL,
  seat          INTEGER NOT NULL,
  wind          TEXT NOT NULL,
  start_score   INTEGER NOT NULL,
  start_shanten INTEGER NOT NULL,
  riichi_turn   INTEGER,
  calls         INTEGER NOT NULL,
  won           BOOLEAN NOT NULL,
  dealt_in      BOOLEAN NOT NULL,
  points        INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat, hand)
) WITHOUT ROWID;

CREATE TABLE mahjong_win (
  game_id      INTEGER NOT NULL REFERENCES game,
  hand         INTEGER NOT NULL,
  seat         INTEGER NOT NULL,
  from_seat    INTEGER,
  turn         INTEGER NOT NULL,
  tiles        TEXT NOT NULL,
  melds        TEXT,
  winning_tile TEXT NOT NULL,
  han          INTEGER NOT NULL,
  fu           INTEGER,
  yakuman      INTEGER NOT NULL,
  limit_name   TEXT,
  points       INTEGER NOT NULL,
  PRIMARY KEY (game_id, hand, seat)
) WITHOUT ROWID;

CREATE TABLE mahjong_yaku (
  game_id   INTEGER NOT NULL REFERENCES game,
  hand      INTEGER NOT NULL,
  seat      INTEGER NOT NULL,
  yaku_name TEXT NOT NULL,
  han       INTEGER NOT NULL,
  is_dora   BOOLEAN NOT NULL,
  PRIMARY KEY (game_id, hand, seat, yaku_name)
) WITHOUT ROWID;
CREATE INDEX mahjong_yaku_by_name ON mahjong_yaku (yaku_name, is_dora);

CREATE TABLE mahjong_discard (
  game_id             INTEGER NOT NULL REFERENCES game,
  move_in_the_game    INTEGER NOT NULL,
  hand                INTEGER NOT NULL,
  seat                INTEGER NOT NULL,
  turn                INTEGER NOT NULL,
  tile                TEXT NOT NULL,
  is_drawn            BOOLEAN NOT NULL,
  is_riichi           BOOLEAN NOT NULL,
  shanten             INTEGER NOT NULL,
  opponents_in_riichi INTEGER NOT NULL,
  was_called          BOOLEAN NOT NULL,
  dealt_in            BOOLEAN NOT NULL,
  PRIMARY KEY (game_id, move_in_the_game)
) WITHOUT ROWID;

CREATE VIEW mahjong_decision AS
SELECT d.game_id, d.move_in_the_game, h.hand, d.seat, d.played, d.best, d.loss, d.is_mistake,
       x.turn, x.shanten, x.opponents_in_riichi, x.dealt_in
FROM decision d
JOIN mahjong_hand h
  ON h.game_id = d.game_id AND d.move_in_the_game BETWEEN h.first_move AND h.last_move
LEFT JOIN mahjong_discard x ON x.game_id = d.game_id AND x.move_in_the_game = d.move_in_the_game;
