-- Imported games can be deleted, and uploads count towards a quota.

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

-- A game that came with a list was added to it at the moment of its creation.
UPDATE imported_game SET is_kept = TRUE
WHERE NOT EXISTS (SELECT 1 FROM collection c JOIN game g ON g.id = c.game_id
                  WHERE c.game_id = imported_game.game_id AND c.added_at = g.created_at);
