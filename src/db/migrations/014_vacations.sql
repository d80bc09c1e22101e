-- Each player's latest vacation.
CREATE TABLE vacation (
  player_id   INTEGER PRIMARY KEY REFERENCES player,
  began_at    INTEGER NOT NULL,
  ends_at     INTEGER NOT NULL,
  used_before INTEGER NOT NULL  -- of the allowance of the year in which it began
);

CREATE INDEX journal_vacation ON journal (game_id, seat, sequence, detail, type)
  WHERE type = 'vacation';
