import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

const pathOf = (id) => `/games/${id}/conditional-moves`;

function prepare(client, id, move, ...lines) {
  const variations = lines.map((line) => ({ actions: line.split(" ") }));
  return client.call("PUT", pathOf(id), { move, variations });
}

async function prepared(client, id) {
  return (await client.get(pathOf(id))).body.variations.map(({ actions }) => actions.join(" "));
}

test("the server plays conditional moves, and nobody else learns of them", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, {
    clock: { days: 3 },
    pace: "instant",
  });
  const stream = await white.stream(id, {}, "?details=true");
  await prepare(
    black,
    id,
    0,
    "a4W Nc6B b2W-b3W b7B-b6B",
    "a4W Nc6B d2W-d3W d7B-d6B",
    "c2W-c3W a7B-a6B",
  );
  assert.equal((await prepared(black, id))[0], "a2W-a4W d8B-c6B b2W-b3W b7B-b6B");
  assert.deepEqual(await prepared(white, id), []);
  assertError(await (await Client.guest(server, "newt")).get(pathOf(id)), 403, "forbidden");
  await white.post(`/games/${id}/chat`, { text: "so far" });
  await stream.next("chat");
  assert.deepEqual(
    stream.messages.map(({ type }) => type),
    ["snapshot", "chat"],
  );

  await server.crashAndRestart();
  await play("a2W-a4W");
  await white.nextPrompt(id);
  assert.deepEqual(await prepared(black, id), ["b2W-b3W b7B-b6B", "d2W-d3W d7B-d6B"]);
  await play("d2W-d3W");
  await white.nextPrompt(id);
  assert.deepEqual(server.moves(), ["a2W-a4W", "d8B-c6B", "d2W-d3W", "d7B-d6B"]);

  await prepare(black, id, 4, "b2W-b3W b7B-b6B");
  await play("c2W-c3W");
  assert.deepEqual([await prepared(black, id), (await black.state(id)).prompt.id], [[], 3]);
  await black.command(id, "resign");
  for (const path of ["history?seat=1", "record"])
    assert.doesNotMatch((await white.get(`/games/${id}/${path}`)).text, /b7B-b6B|a7B-a6B/);
  server.assertConsistent();
});

test("a takeback drops them", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("a2W-a4W");
  await prepare(white, id, 1, "d8B-c6B b2W-b3W");
  await white.command(id, "offer_takeback");
  await black.command(id, "accept_takeback");
  await eventually(() => server.moves().length === 0);
  assert.deepEqual(await prepared(white, id), []);
});

test("conditional moves that cannot be played are refused, and the earlier ones stay", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  await prepare(black, id, 0, "a2W-a4W d8B-c6B");
  const refuses = async (lines, ...error) =>
    assertError(await prepare(black, id, 0, ...lines), ...error);
  await refuses(
    ["a4W Nc6B", "b3W d8B-d5B"],
    422,
    "illegal_action",
    /variation 2, "d8B-d5B".*knight/,
  );
  await refuses(["a4W Nc6B", "a4W b7B-b6B"], 422, "bad_option", /different answers to a2W-a4W/);
  await refuses(["a4W"], 422, "bad_option", /move of your own/);
  await refuses(["a4W\tNc6B"], 422, "illegal_action", /not a move/);
  await refuses(Array(101).fill("a4W Nc6B"), 413, "too_large", /200 moves/);
  assertError(await prepare(black, id, 2, "a4W Nc6B"), 409, "not_now", /has changed/);
  assertError(await prepare(white, id, 0, "a4W"), 409, "not_now", /your turn/);
  assertError(await black.command(id, "conditional_moves"), 400, "malformed");
  assert.deepEqual(await prepared(black, id), ["a2W-a4W d8B-c6B"]);

  for (const [order, cause] of [
    [{ clock: { bank: 3600 } }, /live clock/],
    [{ game: "carcassonne" }, /no conditional/],
  ]) {
    const other = await startGame(server, order);
    assertError(await prepare(other.black, other.id, 0, "a4W Nc6B"), 422, "illegal_action", cause);
  }
});

test("a request for a takeback does not hold them up", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { clock: { days: 3 } });
  await prepare(black, id, 0, "a2W-a4W d8B-c6B");
  await play("a2W-a4W");
  await white.command(id, "offer_takeback");
  await white.nextPrompt(id);
  assert.deepEqual(server.moves(), ["a2W-a4W", "d8B-c6B"]);
});
