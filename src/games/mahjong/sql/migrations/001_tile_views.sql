-- Mahjong as one table of tiles. Hands and rivers go by the current hand's seat winds.

CREATE VIEW paitypes (id, name) AS
VALUES (0, 'MAN'), (1, 'SOU'), (2, 'PIN'), (3, 'TON'), (4, 'NAN'), (5, 'SHA'), (6, 'PEI'),
       (7, 'HAKU'), (8, 'HATSU'), (9, 'CHUN');

CREATE VIEW locations (id, name, board_name) AS
VALUES (0, 'YAMA', 'wall'),
       (1, 'TON', 'hand E'), (2, 'NAN', 'hand S'), (3, 'SHA', 'hand W'), (4, 'PEI', 'hand N'),
       (5, 'TON_HOU', 'river E'), (6, 'NAN_HOU', 'river S'),
       (7, 'SHA_HOU', 'river W'), (8, 'PEI_HOU', 'river N'),
       (9, 'WANPAI', 'dead wall'),
       (10, 'TON_FURO', 'melds E'), (11, 'NAN_FURO', 'melds S'),
       (12, 'SHA_FURO', 'melds W'), (13, 'PEI_FURO', 'melds N'),
       (14, 'TON_KITA', 'kita E'), (15, 'NAN_KITA', 'kita S'), (16, 'SHA_KITA', 'kita W');

CREATE VIEW pais AS
SELECT game_id, id, paitype_id, paitype_num, location_id,
       CASE WHEN location_id BETWEEN 1 AND 4
            THEN row_number() OVER (PARTITION BY game_id, location_id
                                    ORDER BY paitype_id, paitype_num, is_red, id)
            ELSE place END AS location_num,
       is_red
FROM (
  -- A piece is named like "5m 1", and its position like "river E 3".
  SELECT c.game_id, p.id,
         CASE substr(p.piece_name, 2, 1) WHEN 'm' THEN 0 WHEN 's' THEN 1 WHEN 'p' THEN 2
              ELSE 2 + CAST(substr(p.piece_name, 1, 1) AS INTEGER) END AS paitype_id,
         CASE WHEN substr(p.piece_name, 2, 1) <> 'z'
              THEN CAST(substr(p.piece_name, 1, 1) AS INTEGER) END AS paitype_num,
         l.id AS location_id,
         CAST(substr(c.position_notation, length(b.board_name) + 2) AS INTEGER) AS place,
         c.piece_type_id <> p.piece_type_id AS is_red
  FROM current_piece_position c
  JOIN piece p ON p.id = c.piece_id
  JOIN board b ON b.id = c.board_id
  JOIN locations l ON l.board_name = b.board_name
  WHERE p.kind = 'mahjong'
) AS tile;
