-- A player's tables that are not over are listed and counted.
CREATE INDEX game_by_host ON game (host_id, id) WHERE end_time IS NULL;

-- So are a player's messages at one table.
DROP INDEX chat_by_player;
CREATE INDEX chat_by_player ON chat (player_id, game_id);

-- postgres:
-- The running servers' time less the database's. A server that joins them takes its time from this.
ALTER TABLE heartbeat ADD clock_lead BIGINT;
-- both:
