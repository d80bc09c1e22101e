-- Imported games can be deleted, uploads count towards a quota, and Mahjong Soul's points stand.

-- The operator imported it for nobody's list, so no player's DELETE removes it.
ALTER TABLE imported_game ADD is_kept BOOLEAN NOT NULL DEFAULT FALSE;
-- The bytes of its record if the player uploaded it; otherwise 0.
ALTER TABLE collection ADD upload_size INTEGER NOT NULL DEFAULT 0;

-- sqlite:
-- A review or a chat that is under way holds a game's id, so a deleted game's is never used again.
-- AUTOINCREMENT changes nothing on disk, and ALTER TABLE has no form that adds it.
PRAGMA writable_schema = ON;
UPDATE sqlite_schema
SET sql = replace(sql, 'INTEGER PRIMARY KEY,', 'INTEGER PRIMARY KEY AUTOINCREMENT,')
WHERE type = 'table' AND name = 'game';
PRAGMA writable_schema = RESET;
INSERT INTO sqlite_sequence (name, seq) SELECT 'game', coalesce(max(id), 0) FROM game;
-- both:

CREATE INDEX collection_by_game ON collection (game_id);
CREATE INDEX collection_uploads ON collection (player_id, upload_size) WHERE upload_size > 0;

-- sqlite:
CREATE TRIGGER delete_mahjong_details AFTER DELETE ON imported_game
BEGIN
  DELETE FROM mahjong_discard WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_yaku WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_win WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_seat WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_hand WHERE game_id = OLD.game_id;
END;
-- postgres:
CREATE FUNCTION delete_mahjong_details() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM mahjong_discard WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_yaku WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_win WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_seat WHERE game_id = OLD.game_id;
  DELETE FROM mahjong_hand WHERE game_id = OLD.game_id;
  RETURN NULL;
END $$;
CREATE TRIGGER delete_mahjong_details AFTER DELETE ON imported_game
FOR EACH ROW EXECUTE FUNCTION delete_mahjong_details();
-- both:

-- A game that came with a list was added to it at the moment of its creation.
UPDATE imported_game SET is_kept = TRUE
WHERE NOT EXISTS (SELECT 1 FROM collection c JOIN game g ON g.id = c.game_id
                  WHERE c.game_id = imported_game.game_id AND c.added_at = g.created_at);

-- Logs of Mahjong Soul were given Tenhou's uma and oka. The title names the room, and each ranked
-- room pays the score less the 25,000 of the start, and 15, 5, -5 and -15 by place.
CREATE TEMPORARY TABLE ranked_majsoul AS
SELECT t.game_id
FROM imported_tag t JOIN imported_game i ON i.game_id = t.game_id
WHERE i.format = 'tenhou6' AND t.tag_name = 'Title'
  AND (t.value LIKE '銅の間%' OR t.value LIKE '銀の間%' OR t.value LIKE '金の間%'
       OR t.value LIKE '玉の間%' OR t.value LIKE '王座の間%')
  AND (SELECT sum(score) FROM seat s WHERE s.game_id = t.game_id) = 100000;

UPDATE seat SET points_won = round((score - 25000) / 1000.0 + 25 - 10 * place, 1)
WHERE game_id IN (SELECT game_id FROM ranked_majsoul);

INSERT INTO imported_tag (game_id, position, tag_name, value)
SELECT m.game_id, (SELECT max(position) + 1 FROM imported_tag t WHERE t.game_id = m.game_id),
       'PlacementPoints',
       e.points_won || ' ' || s.points_won || ' ' || w.points_won || ' ' || n.points_won
FROM ranked_majsoul m
JOIN seat e ON e.game_id = m.game_id AND e.seat = 0
JOIN seat s ON s.game_id = m.game_id AND s.seat = 1
JOIN seat w ON w.game_id = m.game_id AND w.seat = 2
JOIN seat n ON n.game_id = m.game_id AND n.seat = 3;

DROP TABLE ranked_majsoul;
