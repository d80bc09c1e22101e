import assert from "node:assert/strict";
import { test } from "node:test";
import { MATING_GAME, startGame } from "../support/client.js";
import { assertDocumentedQueries } from "../support/docs.js";
import { Server, sqlite } from "../support/parlor.js";

const MOVES = `SELECT move_notation, mt.type_name AS how, piece_name, pt.type_name AS piece_type, board_name
  FROM move m JOIN move_type mt ON mt.id = m.move_type_id JOIN board b ON b.id = m.board_id
  LEFT JOIN piece p ON p.id = m.piece_id LEFT JOIN piece_type pt ON pt.id = m.piece_type_id
  ORDER BY move_in_the_game`;
const rows = (server, query) => server.sql(query).map(Object.values);

test("the queries of docs/database.md give the answers that it shows", async (t) => {
  const server = await Server.start(t);
  await (await startGame(server)).play("b4N");
  const { id, play } = await startGame(server);
  await play(...MATING_GAME);
  assertDocumentedQueries(server.db, id, "database", "Questions about a game");
});

test("result holds the four results", async (t) => {
  const server = await Server.start(t);
  assert.deepEqual(server.column("SELECT result_name FROM result ORDER BY id"), [
    "in_progress",
    "draw",
    "win",
    "lose",
  ]);
});

test("a game counts its moves from 0, names who is next, and ends with results and points", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const game = () =>
    rows(
      server,
      `SELECT player_id_1, player_id_2, number_of_moves, player_id_next,
    (SELECT result_name FROM result WHERE id = result_id_1), (SELECT result_name FROM result WHERE id = result_id_2),
    player_1_points_won, player_2_points_won FROM trid_game`,
    )[0];

  assert.deepEqual(game(), [
    white.id,
    black.id,
    0,
    white.id,
    "in_progress",
    "in_progress",
    null,
    null,
  ]);
  await play("b4N");
  assert.deepEqual(game(), [
    white.id,
    black.id,
    1,
    black.id,
    "in_progress",
    "in_progress",
    null,
    null,
  ]);
  await black.command(id, "resign");
  assert.deepEqual(game(), [white.id, black.id, 1, null, "win", "lose", 1, 0]);
  assert.deepEqual(rows(server, "SELECT player_id, seat, move_in_the_game FROM move"), [
    [white.id, 0, 1],
  ]);
  assert.deepEqual(
    server.column(`SELECT start_time <= played_at AND played_at <= end_time
    AND abs(end_time - ${Date.now()}) < 600000 FROM game, move`),
    [1],
  );
});

test("the catalogue has seven boards, six types and 32 pieces, once however often the server starts", async (t) => {
  const server = await Server.start(t);
  await server.crashAndRestart();
  assert.deepEqual(
    rows(
      server,
      "SELECT board_name, starting_position FROM board WHERE kind = 'trid' AND details <> '' ORDER BY id",
    ),
    [
      ["W", "W"],
      ["N", "N"],
      ["B", "B"],
      ["WQL", "QL1"],
      ["BQL", "QL6"],
      ["WKL", "KL1"],
      ["BKL", "KL6"],
    ],
  );
  assert.deepEqual(
    rows(
      server,
      `SELECT type_name, count(*) FROM piece p JOIN piece_type t ON t.id = piece_type_id
    WHERE t.kind = 'trid' GROUP BY 1`,
    ),
    [
      ["bishop", 4],
      ["king", 2],
      ["knight", 4],
      ["pawn", 16],
      ["queen", 2],
      ["rook", 4],
    ],
  );
  assert.deepEqual(
    rows(
      server,
      `SELECT p.starting_position, board_name, type_name FROM piece p JOIN board b ON b.id = board_id
    JOIN piece_type t ON t.id = piece_type_id WHERE piece_name = 'black queen a9QL6'`,
    ),
    [["a9QL6", "BQL", "queen"]],
  );
});

test("a pawn has five types of move, and moves as a queen on the central board alone", async (t) => {
  const server = await Server.start(t);
  assert.deepEqual(
    rows(
      server,
      `SELECT m.type_name, count(*), max(board_name = 'N') FROM move_type m
    JOIN piece_type t ON t.id = piece_type_id JOIN board b ON b.id = board_id
    WHERE t.type_name = 'pawn' AND is_piece_move GROUP BY 1`,
    ),
    [
      ["capture", 7, 1],
      ["change board", 7, 1],
      ["double step", 6, 0],
      ["queen move", 1, 1],
      ["step", 7, 1],
    ],
  );

  const { play } = await startGame(server, { options: { queen_pawns: true } });
  await play("b2W-b4N", "c7B-c6B", "b4N-a4N", "c6B-c5N", "c2W-c3W", "b7B-b5N", "a4N-b5N");
  assert.deepEqual(
    server.sql(MOVES).map(({ how, board_name }) => `${how} on ${board_name}`),
    [
      "double step on W",
      "step on B",
      "queen move on N",
      "change board on B",
      "step on W",
      "double step on B",
      "capture on N",
    ],
  );
});

test("a board's move has no piece, and a type of move is a piece's or a board's but never both", async (t) => {
  const server = await Server.start(t);
  const position = "4/4/4/4,4/1k2/4/4,4/4/4/4,QL1w:2/N1,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";
  await (await startGame(server, { position, options: ["rotation"] })).play("QL1-QL1", "KL6-KL4");
  assert.deepEqual(rows(server, MOVES), [
    ["QL1-QL1", "rotate board", null, null, "WQL"],
    ["KL6-KL4", "move board", null, null, "BKL"],
  ]);
  assert.deepEqual(
    server.column(`SELECT count(*) FROM move_type JOIN board b ON b.id = board_id WHERE kind = 'trid'
    AND (is_board_move = is_piece_move OR is_board_move <> (piece_type_id IS NULL))`),
    [0],
  );
  assert.throws(
    () => sqlite(server.db, "UPDATE move_type SET is_board_move = 1"),
    /CHECK constraint/,
  );
});

test("a promoted pawn stays the same piece, and changes its type", async (t) => {
  const server = await Server.start(t);
  const position = "4/4/4/4,4/4/4/k3,4/1P2/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";
  await (await startGame(server, { position })).play("b8BR", "Ka4N", "Rc8B");
  const [promotion, , afterwards] = server.sql(MOVES);
  assert.match(promotion.piece_name, /^white pawn/);
  assert.deepEqual(
    [promotion.piece_type, afterwards.piece_type, afterwards.piece_name],
    ["pawn", "rook", promotion.piece_name],
  );
  assert.deepEqual(
    rows(
      server,
      `SELECT piece_name, type_name FROM current_piece_position c JOIN piece p ON p.id = piece_id
    JOIN piece_type t ON t.id = c.piece_type_id WHERE position_notation = 'c8B'`,
    ),
    [[promotion.piece_name, "rook"]],
  );
});

test("the database itself enforces every unique key", async (t) => {
  const server = await Server.start(t);
  await startGame(server);
  for (const statement of [
    "UPDATE result SET result_name = 'win'",
    "UPDATE board SET board_name = 'W'",
    "UPDATE piece_type SET type_name = 'pawn'",
    "UPDATE piece SET piece_name = 'twin'",
    "UPDATE move_type SET type_name = 'twin' WHERE is_piece_move",
    "UPDATE move_type SET type_name = 'twin' WHERE is_board_move",
    "UPDATE current_board_position SET board_id = 1",
    "UPDATE current_board_position SET position_notation = 'QL1'",
    "UPDATE current_piece_position SET piece_id = 1",
    "UPDATE current_piece_position SET position_notation = 'a1W'",
    "UPDATE journal SET sequence = 1",
  ]) {
    assert.throws(() => sqlite(server.db, statement), /UNIQUE constraint/, statement);
  }
});

test("a move writes only the rows of the pieces that it moves", async (t) => {
  const server = await Server.start(t);
  const { play } = await startGame(server);
  sqlite(
    server.db,
    `CREATE TABLE written (piece_id);
    CREATE TRIGGER note AFTER UPDATE ON current_piece_position BEGIN INSERT INTO written VALUES (new.piece_id); END`,
  );
  await play("b4N", "b5B", "O-O");
  assert.deepEqual(
    server.column(
      "SELECT DISTINCT piece_name FROM written JOIN piece p ON p.id = piece_id ORDER BY 1",
    ),
    ["black pawn b7B", "white king d0KL1", "white pawn b2W", "white rook e0KL1"],
  );
});
