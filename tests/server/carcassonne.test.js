import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, startGame } from "../support/client.js";
import { assertDocumentedQueries } from "../support/docs.js";
import { parlor, Server, verify } from "../support/parlor.js";

const game = "carcassonne";

test("the queries of docs/carcassonne.md give the answers that it shows", async (t) => {
  const server = await Server.start(t);
  const { id, play } = await startGame(server, {
    game,
    seed: "manual",
    options: { deck: "E C U V A" },
  });
  await play("draw", "place 1 0 R270", "meeple 2", "draw", "place 0 1 R0", "meeple 3", "draw");
  assertDocumentedQueries(server.db, id, "carcassonne");
});

test("six play a game with every expansion, whose scorings, record and turn list agree", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const options = { river: true, abbot: true, inns: true, traders: true };
  const { id } = await host.create({
    game,
    seats: Array(6).fill("bot:random"),
    options,
    pace: "instant",
  });
  const { results } = await host.nextPrompt(id);
  const scores = results.map(({ score }) => score);
  assert.deepEqual(
    server.column(
      "SELECT total(points) FROM seat LEFT JOIN scoring USING (game_id, seat) GROUP BY seat",
    ),
    scores,
  );
  assert.deepEqual(server.column("SELECT count(position_notation) FROM current_piece_position"), [
    126 + 6 * 11,
  ]);
  server.assertConsistent();

  for (const format of ["parlor", "turns"]) {
    const { text } = await host.get(`/games/${id}/record?format=${format}`);
    assert.equal(parlor(["export", "--db", server.db, "--to", format, id]).stdout, text);
    const verdict = verify(text);
    assert.deepEqual([verdict.game, verdict.ok, verdict.scores], [game, true, scores]);
  }
});

test("the order of the pile changes nothing that is sent, and the record waits for the end", async (t) => {
  const server = await Server.start(t);
  const seen = [];
  for (const seed of ["one", "two"]) {
    const { id, white, black, play } = await startGame(server, {
      game,
      seed,
      options: { deck: ["A", "B"] },
    });
    await play("draw", "place 0 1 R180", "end_turn", "draw");
    const { events, prompt } = await black.state(id);
    const { frames } = (await white.get(`/games/${id}/history`)).body;
    seen.push(JSON.stringify([fold(events), prompt, frames]).replace(/"@ts":"\d+"/g, ""));
    for (const format of ["parlor", "turns"])
      assertError(await white.get(`/games/${id}/record?format=${format}`), 403, "forbidden");
    await white.command(id, "resign");
    assert.ok((await white.get(`/games/${id}/record`)).text.includes(`[Secret "${seed}"]`));
  }
  assert.equal(seen[0], seen[1]);
  const piles = server.column(
    "SELECT group_concat(piece_id || position_notation) FROM current_piece_position GROUP BY game_id",
  );
  assert.notEqual(piles[0], piles[1]);
});

test("a table refuses a deck without a seed, and a lone player", async (t) => {
  const host = await Client.guest(await Server.start(t), "otter");
  assertError(
    await host.post("/games", { game, seats: ["me", "open"], options: { deck: "A" } }),
    422,
    "bad_option",
    /seed/,
  );
  assertError(await host.post("/games", { game, seats: ["me"] }), 422, "bad_option", /two seats/);
});

test("the tiles are offered as JSON", async (t) => {
  const visitor = new Client(await Server.start(t));
  const { tiles } = (await visitor.get("/rules/carcassonne/tiles")).body;
  const count = (set) =>
    tiles.filter((tile) => tile.set === set).reduce((sum, tile) => sum + tile.count, 0);
  assert.deepEqual(["base", "river", "inns", "traders"].map(count), [72, 12, 18, 24]);
  assert.deepEqual(
    tiles[0].positions.map(({ position, type }) => [position, type]),
    [
      [1, "field"],
      [2, "cloister"],
      [3, "road"],
    ],
  );
  assert.deepEqual(tiles[3].edges, { N: "road", E: "city", S: "road", W: "field" });
  assertError(await visitor.get("/rules/trid/tiles"), 404, "not_found");
});
