-- One index for a player's open games and for all of them. Given two, SQLite took the wider.

DROP INDEX seat_by_player;
DROP INDEX seat_in_progress;
CREATE INDEX seat_by_player ON seat (player_id, result_id, game_id);
