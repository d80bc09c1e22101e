-- A host is told of the challenges that were lately declined.
CREATE INDEX game_declined ON game (host_id, end_time) WHERE ending = 'declined';
