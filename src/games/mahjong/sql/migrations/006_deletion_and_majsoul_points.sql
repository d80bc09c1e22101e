-- The details of an imported game are deleted with it.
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
