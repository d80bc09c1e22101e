-- A local player has no login, and plays on the device of the player who seated them. There is no
-- foreign key, since a backup copies the rows in any order, and a player's row is never deleted.
ALTER TABLE player ADD host_id INTEGER;
CREATE INDEX player_by_host ON player (host_id) WHERE host_id IS NOT NULL;
