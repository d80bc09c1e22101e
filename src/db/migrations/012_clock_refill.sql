-- Whether each seat's bank is full again after each round.
ALTER TABLE game ADD clock_refill BOOLEAN NOT NULL DEFAULT FALSE;
