import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold } from "../support/client.js";
import { assertDocumentedQueries } from "../support/docs.js";
import { startSlowServer, startTable } from "../support/mahjong.js";
import { eventually, Server, verify, WITH_FAKE_TIME } from "../support/parlor.js";

const game = "mahjong";
/** On the dealer's 3m, seat 1 can chi, seat 2 pon and seat 3 win. */
const ALL_CAN_CLAIM =
  "hands 147m147p147s1234z 45m147p147s12345z 33m258p258s12345z 24m234067p34566s dora 9s draws 3m";

async function seatFour(server, order) {
  const { id, clients: players } = await startTable(server, 4, {
    seed: "manual",
    pace: "instant",
    ...order,
  });

  async function act(seat, action) {
    const { prompt } = await players[seat].state(id);
    const { status, body } = await players[seat].act(id, prompt.id, action);
    assert.equal(status, 200, `${action}: ${body.message}`);
  }
  return { id, players, act };
}

test("the mahjong queries of docs/database.md give the answers that it shows", async (t) => {
  const server = await Server.start(t);
  const { id, act } = await seatFour(server, {
    position: `${ALL_CAN_CLAIM} | draws 6666z8m hands 258m258p258s1234z 317m406p992s1577z 369m369p368s1234z 147m147p147s1234z`,
  });
  await act(0, "discard 3m drawn");
  await Promise.all([act(1, "pass"), act(2, "pass"), act(3, "ron")]);
  await act(1, "discard 1z");
  for (const seat of [2, 3, 0]) await act(seat, "discard 6z drawn");
  await act(1, "discard 5z");
  assertDocumentedQueries(server.db, id, "database", "Mahjong's tiles");
  assert.deepEqual(server.column("SELECT name FROM paitypes ORDER BY id LIMIT 4"), [
    "MAN",
    "SOU",
    "PIN",
    "TON",
  ]);
});

test("calls sent at once are all stored, outlive a crash, and the ron wins", async (t) => {
  const server = await Server.start(t);
  const { id, players, act } = await seatFour(server, { position: ALL_CAN_CLAIM });
  await act(0, "discard 3m drawn");
  await Promise.all([act(2, "pon 3m 3m"), act(3, "ron")]);
  await server.crashAndRestart();
  assert.equal((await players[3].act(id, 1, "ron")).status, 200, "a repeat is acknowledged");
  assertError(await players[3].act(id, 1, "pass"), 409, "stale_prompt");
  assertError(await players[1].act(id, 1, "chi 1m 2m"), 422, "illegal_action", /has no 1m and 2m/);
  await act(1, "chi 4m 5m");
  assert.ok(fold((await players[0].state(id)).events).includes("Win@0 player Player@3"));
  assert.deepEqual(
    server.sql(`SELECT type_name, substr(piece_name, 1, 2) AS tile FROM move m
      JOIN move_type t ON t.id = move_type_id JOIN piece p ON p.id = piece_id
      WHERE m.seat = 3`),
    [{ type_name: "ron", tile: "3m" }],
  );
  server.assertConsistent();
});

test(
  "the next deal waits for ready, which may be sent again and over the stream",
  WITH_FAKE_TIME,
  async (t) => {
    const server = await startSlowServer(t);
    const position = "scores 50000 50000 50000 50000 hands 123m456p789s1122z - - - draws 2z";
    const { id, players, act } = await seatFour(server, { position, pace: "natural" });
    await act(0, "tsumo");
    for (const player of [...players.slice(1), players[1]]) {
      assert.equal((await player.command(id, "ready")).status, 200);
    }
    const stream = await players[0].stream(id);
    assert.equal(stream.snapshot.prompt, null);
    stream.send({ command: "ready" });
    await eventually(() => stream.messages.some(({ prompt }) => prompt?.id === 2));
    stream.socket.close();
    assertError(await players[0].command(id, "proceed"), 400, "malformed", /no command/);
    assertError(await players[0].command(id, "always_win"), 400, "malformed", /always_win_on/);
  },
);

test("a preset sets the options, what is given overrides it, and the record keeps both", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const seats = Array(4).fill("bot:random");
  const options = { preset: "ema", red_fives: true, length: "east" };
  const table = await host.create({ game, seats, options, pace: "instant" });
  assert.deepEqual(
    [table.options.start_score, table.options.red_fives, table.options.aborts],
    [30000, true, false],
  );
  const { results } = await host.nextPrompt(table.id);
  const { text } = await host.get(`/games/${table.id}/record`);
  assert.match(text, /\[Option "red_fives=true"\]/);
  assert.deepEqual(
    verify(text).scores,
    results.map(({ score }) => score),
  );

  const order = (more) => host.post("/games", { game, seats, ...more });
  assertError(await order({ options: { preset: "jpml" } }), 422, "bad_option", /m-league/);
  assertError(
    await order({ options: { start_score: 25050 } }),
    422,
    "bad_option",
    /multiple of 100/,
  );
  assertError(await order({ seats: seats.slice(2) }), 422, "bad_option", /3 to 4 seats/);
  assertError(await order({ position: "draws 1m" }), 422, "bad_option", /needs a seed/);
});

test("at the end of a game of three, each tile is one row and the scorings add up", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const { id } = await host.create({
    game,
    seats: Array(3).fill("bot:random"),
    options: { length: "east" },
    pace: "instant",
  });
  const { results } = await host.nextPrompt(id);
  assert.deepEqual(
    server.column(
      "SELECT 35000 + total(points) FROM seat LEFT JOIN scoring USING (game_id, seat) GROUP BY seat",
    ),
    results.map(({ score }) => score),
  );
  assert.deepEqual(
    server.sql(`SELECT count(DISTINCT location_id || ' ' || location_num) AS places,
      sum(location_id = 9) AS dead, sum(is_red) AS red FROM pais`),
    [{ places: 108, dead: 14, red: 2 }],
  );
  server.assertConsistent();
});
