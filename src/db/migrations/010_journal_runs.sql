-- A row of the journal holds one entry, or a run of actions that differ only in their moves, as the
-- actions of an imported or a continued game do. src/server/tables/sql/entries.cpp writes it.

DROP VIEW move;
DROP INDEX journal_takeback;
ALTER TABLE journal RENAME TO old_journal;

-- The truth: rows are only ever added. The key decides between two writers, because a run is
-- written whole. `sequence`, `seat` and `move_in_the_game` are those of the row's first entry.
CREATE TABLE journal (
  game_id          INTEGER NOT NULL REFERENCES game,
  sequence         INTEGER NOT NULL,
  type             TEXT,  -- null for actions
  seat             INTEGER,
  player_id        INTEGER,  -- a player's row is never deleted, so no foreign key needs checking
  recorded_at      INTEGER NOT NULL,
  agent            TEXT,  -- order, clock, stand_in, copy or import, if the player did not make it
  detail           TEXT,
  move_in_the_game INTEGER,  -- of an action; the number of moves after a wait phase or a takeback
  -- The rest is null except for actions.
  prompt           INTEGER,
  as_sent          TEXT,  -- where the player spelt it otherwise
  -- A JSON list with [seat, move_type_id, piece_id or 0, notation] for each action. A notation may
  -- begin with the names of its move's type and piece type, as "discard 5m drawn" does. Then only
  -- what follows them is stored, with its leading space, and nothing if nothing follows.
  moves            TEXT,
  PRIMARY KEY (game_id, sequence)
) WITHOUT ROWID;

-- Each old action as an item of `moves`.
CREATE VIEW old_action AS
SELECT game_id, sequence,
       '[' || seat || ',' || move_type_id || ',' || coalesce(piece_id, 0) ||
-- sqlite:
       CASE WHEN rest = '' THEN '' ELSE ',' || json_quote(rest) END || ']' AS item
-- postgres:
       CASE WHEN rest = '' THEN '' ELSE ',' || to_json(rest) END || ']' AS item
-- both:
FROM (SELECT *, CASE WHEN substr(notation || ' ', 1, length(names) + 1) = names || ' '
                     THEN substr(notation, length(names) + 1) ELSE notation END AS rest
      FROM (SELECT j.*, t.type_name || coalesce(' ' || p.type_name, '') AS names
            FROM old_journal j LEFT JOIN move_type t ON t.id = j.move_type_id
            LEFT JOIN piece_type p ON p.id = t.piece_type_id) AS named) AS shortened;

-- The consecutive actions of an imported game become one row.
INSERT INTO journal
SELECT game_id, sequence, nullif(type, 'action'), seat, player_id, recorded_at, agent, detail,
       move_in_the_game, prompt, as_sent,
       CASE WHEN type = 'action' THEN
-- sqlite:
         (SELECT '[' || group_concat(item, ',') || ']'
-- postgres:
         (SELECT '[' || string_agg(item, ',' ORDER BY sequence) || ']'
-- both:
          FROM (SELECT item, sequence FROM old_action a
                WHERE a.game_id = j.game_id AND a.sequence >= j.sequence
                  AND a.sequence <= CASE WHEN j.agent = 'import' THEN
                        (SELECT e.sequence FROM old_journal e
                         WHERE e.game_id = j.game_id AND e.sequence >= j.sequence
                           AND (SELECT n.type FROM old_journal n
                                WHERE n.game_id = e.game_id AND n.sequence = e.sequence + 1
                                  AND n.type = 'action') IS NULL
                         ORDER BY e.sequence LIMIT 1) ELSE j.sequence END
                ORDER BY a.sequence) AS run) END
FROM old_journal j
WHERE type <> 'action' OR coalesce(agent, '') <> 'import'
   OR NOT EXISTS (SELECT 1 FROM old_journal b
                  WHERE b.game_id = j.game_id AND b.sequence = j.sequence - 1
                    AND b.type = 'action');

DROP VIEW old_action;
DROP TABLE old_journal;

-- SQLite prefers the primary key, and so reads the whole game, unless this has every column needed.
CREATE INDEX journal_takeback ON journal (game_id, sequence, move_in_the_game, type)
  WHERE type = 'accept_takeback';

-- A row for each action, including those that were taken back.
CREATE VIEW journal_action AS
-- sqlite:
-- The casts give the columns a type, so that they still equal a number that is bound as text.
SELECT j.game_id, CAST(j.sequence + m.key AS INTEGER) AS sequence,
       CAST(j.move_in_the_game + m.key AS INTEGER) AS move_in_the_game,
       CAST(json_extract(m.value, '$[0]') AS INTEGER) AS seat,
       CAST(json_extract(m.value, '$[1]') AS INTEGER) AS move_type_id,
       CAST(nullif(json_extract(m.value, '$[2]'), 0) AS INTEGER) AS piece_id,
       coalesce(json_extract(m.value, '$[3]'), '') AS rest_of_notation,
       j.player_id, j.recorded_at, j.agent, j.prompt, j.as_sent
FROM journal j CROSS JOIN json_each(j.moves) m;
-- postgres:
SELECT j.game_id, j.sequence + m.n - 1 AS sequence,
       j.move_in_the_game + m.n - 1 AS move_in_the_game,
       CAST(m.value -> 0 AS INTEGER) AS seat,
       CAST(m.value -> 1 AS INTEGER) AS move_type_id,
       nullif(CAST(m.value -> 2 AS INTEGER), 0) AS piece_id,
       coalesce(m.value ->> 3, '') AS rest_of_notation,
       j.player_id, j.recorded_at, j.agent, j.prompt, j.as_sent
FROM journal j CROSS JOIN jsonb_array_elements(CAST(j.moves AS JSONB)) WITH ORDINALITY m (value, n);
-- both:

CREATE VIEW move AS
SELECT a.game_id, a.move_in_the_game, a.seat, a.player_id, a.move_type_id, a.piece_id,
       t.piece_type_id, t.board_id,
       CASE WHEN substr(a.rest_of_notation, 1, 1) NOT IN ('', ' ') THEN a.rest_of_notation
            ELSE t.type_name ||
                 coalesce((SELECT ' ' || type_name FROM piece_type WHERE id = t.piece_type_id), '') ||
                 a.rest_of_notation END AS move_notation,
       a.recorded_at AS played_at
FROM journal_action a LEFT JOIN move_type t ON t.id = a.move_type_id
WHERE NOT EXISTS (SELECT 1 FROM journal b
                  WHERE b.game_id = a.game_id AND b.type = 'accept_takeback'
                    AND b.sequence > a.sequence
                    AND coalesce(b.move_in_the_game, 0) < a.move_in_the_game);
