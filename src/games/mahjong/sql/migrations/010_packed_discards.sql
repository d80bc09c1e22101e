-- Discards are most of a game's rows, so their small numbers share one column, and
-- `mahjong_discard` becomes a view. detail_rows.cpp packs them in the same way.

CREATE TABLE mahjong_packed_discard (
  game_id          INTEGER NOT NULL,  -- the trigger below does the work of a foreign key
  move_in_the_game INTEGER NOT NULL,
  facts            INTEGER NOT NULL,
  PRIMARY KEY (game_id, move_in_the_game)
) WITHOUT ROWID;

INSERT INTO mahjong_packed_discard
SELECT game_id, move_in_the_game,
       (hand << 24) + (turn << 17) + (shanten << 14) + (opponents_in_riichi << 12) + (seat << 10) +
       (CAST(dealt_in AS INT) << 9) + (CAST(was_called AS INT) << 8) +
       (CAST(is_riichi AS INT) << 7) + (CAST(is_drawn AS INT) << 6) +
       (CASE substr(tile, 2) WHEN 'm' THEN 0 WHEN 'p' THEN 1 WHEN 's' THEN 2 ELSE 3 END << 4) +
       CAST(substr(tile, 1, 1) AS INT)
FROM mahjong_discard;

DROP VIEW mahjong_decision;
DROP TABLE mahjong_discard;

-- The casts give SQLite's columns a type, so that they still equal a number that is bound as text.
CREATE VIEW mahjong_discard AS
SELECT game_id, move_in_the_game,
       CAST(facts >> 24 AS INTEGER) AS hand,
       CAST((facts >> 10) & 3 AS INTEGER) AS seat,
       CAST((facts >> 17) & 127 AS INTEGER) AS turn,
       (facts & 15) || substr('mpsz', CAST((facts >> 4) & 3 AS INT) + 1, 1) AS tile,
       CAST((facts & 64) > 0 AS BOOLEAN) AS is_drawn,
       CAST((facts & 128) > 0 AS BOOLEAN) AS is_riichi,
       CAST((facts >> 14) & 7 AS INTEGER) AS shanten,
       CAST((facts >> 12) & 3 AS INTEGER) AS opponents_in_riichi,
       CAST((facts & 256) > 0 AS BOOLEAN) AS was_called,
       CAST((facts & 512) > 0 AS BOOLEAN) AS dealt_in
FROM mahjong_packed_discard;

CREATE VIEW mahjong_decision AS
SELECT d.game_id, d.move_in_the_game, h.hand, d.seat, d.played, d.best, d.loss, d.is_mistake,
       x.turn, x.shanten, x.opponents_in_riichi, x.dealt_in
FROM decision d
JOIN mahjong_hand h
  ON h.game_id = d.game_id AND d.move_in_the_game BETWEEN h.first_move AND h.last_move
LEFT JOIN mahjong_discard x ON x.game_id = d.game_id AND x.move_in_the_game = d.move_in_the_game;

-- sqlite:
DROP TRIGGER delete_mahjong_details;
CREATE TRIGGER delete_mahjong_details AFTER DELETE ON imported_game
BEGIN
-- postgres:
CREATE OR REPLACE FUNCTION delete_mahjong_details() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
-- both:
  DELETE FROM mahjong_packed_discard WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_yaku WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_win WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_seat WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_hand WHERE game_id = OLD.game_id;
-- sqlite:
END;
-- postgres:
  RETURN NULL;
END $$;
-- both:
