import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertError, Client, fold, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

test("one move posted many times in parallel is acknowledged each time and stored once", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const answers = await Promise.all([1, 2, 3, 4].map(() => white.act(id, 1, "b2W-b4N")));
  for (const { status, body } of answers)
    assert.deepEqual([status, body], [200, { type: "ok", prompt: 1 }]);
  assert.deepEqual(server.moves(), ["b2W-b4N"]);
});

test("of two different moves for one prompt, one is stored and the other is stale", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const moves = ["b2W-b4N", "c2W-c4N"];
  const answers = await Promise.all(moves.map((move) => white.act(id, 1, move)));
  const stored = answers.findIndex(({ status }) => status === 200);
  assertError(answers[1 - stored], 409, "stale_prompt");
  assert.deepEqual(server.moves(), [moves[stored]]);
});

test("a move appears once whether the link is cut before or after it arrives", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);

  const cutBefore = await white.stream(id);
  cutBefore.socket.terminate();
  cutBefore.send({ prompt: 1, action: "b4N" });
  const second = await white.stream(id);
  assert.equal(second.snapshot.prompt.id, 1);
  second.send({ prompt: 1, action: "b4N" });
  await second.next("ok");

  const cutAfter = await black.stream(id);
  cutAfter.socket.pause();
  cutAfter.send({ prompt: 1, action: "b5B" });
  await eventually(() => server.moves().length === 2);
  cutAfter.socket.terminate();
  const fourth = await black.stream(id);
  fourth.send({ prompt: 1, action: "b5B" });
  await fourth.next("ok");
  assert.deepEqual(server.moves(), ["b2W-b4N", "b7B-b5B"]);
});

test("after a crash the view, the prompt and old answers are as they were", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("Nb3W", "d5B");
  await black.command(id, "offer_draw");
  const before = await white.state(id);
  await server.crashAndRestart();

  const stream = await white.stream(id);
  assert.deepEqual(
    [fold(stream.snapshot.events), stream.snapshot.prompt],
    [fold(before.events), before.prompt],
  );
  for (const spelling of ["Nb3W", "a1W-b3W"])
    assert.equal((await white.act(id, 1, spelling)).status, 200);
  assertError(await white.act(id, 1, "b4N"), 409, "stale_prompt");

  // The first update after the snapshot repeats nothing of it.
  await play("c4N");
  const { events } = await stream.next("update");
  assert.deepEqual(
    events.filter((e) => e["@prop"] === "action").map((e) => e["@nv"]),
    ["c2W-c4N"],
  );
  assert.equal(server.moves().length, 3);
});

test("a repetition and an accepted draw offer at once give one result", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("Nb3W", "Nb6B", "Na1W", "Na8B", "Nb3W", "Nb6B", "Na1W", "Na8B", "Nb3W");
  await white.command(id, "offer_draw");
  const answers = await Promise.all([black.act(id, 5, "Nb6B"), black.command(id, "accept_draw")]);
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  assert.deepEqual(server.column("SELECT ending FROM game"), [
    answers[0].status === 200 ? "repetition" : "agreement",
  ]);
  assert.deepEqual(server.column("SELECT points_won FROM seat"), [0.5, 0.5]);
  server.assertConsistent();
});

test("seats drawn by lot fall both ways, and are not drawn again on loading", async (t) => {
  const server = await Server.start(t);
  const tables = [];
  for (const seed of "abcdef") tables.push(await startGame(server, { shuffle_seats: true, seed }));
  const seats = () =>
    Promise.all(tables.map(async ({ id, white }) => (await white.state(id)).seat));
  const drawn = await seats();
  assert.deepEqual(new Set(drawn), new Set([0, 1]));
  for (const _ of [1, 2, 3]) {
    await server.crashAndRestart();
    assert.deepEqual(await seats(), drawn);
  }
  server.assertConsistent();
});

test("a quiet stream gets heartbeats", async (t) => {
  const { id, white } = await startGame(await Server.start(t));
  assert.deepEqual(await (await white.stream(id)).next("heartbeat"), { type: "heartbeat" });
});

test("a bot that was to move carries on after a crash, unasked", async (t) => {
  const server = await Server.start(t);
  await (await Client.guest(server, "otter")).create({ seats: ["bot:random", "bot:random"] });
  await server.stop("SIGKILL");
  const played = server.moves().length;
  await server.launch();
  await eventually(() => server.moves().length > played);
});

test("a move that cannot be stored is neither acknowledged nor shown, and can be sent again", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const stream = await black.stream(id);
  const unlock = await server.lockDatabase();
  const refused = await white.act(id, 1, "b4N").finally(unlock);
  assertError(refused, 503, "unavailable");
  assert.equal((await white.state(id)).prompt.id, 1);
  assert.deepEqual(server.moves(), []);

  assert.equal((await white.act(id, 1, "c4N")).status, 200);
  await stream.next("update");
  assert.deepEqual(
    fold(stream.messages.flatMap(({ events }) => events ?? [])),
    fold((await black.state(id)).events),
  );
  assert.deepEqual(server.moves(), ["c2W-c4N"]);
});

test("crashes in the middle of play lose no acknowledged move, and double none", async (t) => {
  const server = await Server.start(t);
  const tables = await Promise.all(Array.from({ length: 6 }, () => startGame(server)));
  let playing = true;

  async function playOn({ id, white, black }, salt) {
    const acknowledged = [];
    const untilAnswered = (call) => eventually(() => call().catch(() => null));
    for (let turn = 0; playing; turn++) {
      const player = turn % 2 === 0 ? white : black;
      const { status, prompt } = await untilAnswered(() => player.state(id));
      if (status === "finished") break;
      if (!prompt) continue;
      const action = prompt.actions[(turn * 7 + salt) % prompt.actions.length];
      assert.equal((await untilAnswered(() => player.act(id, prompt.id, action))).status, 200);
      acknowledged.push(action);
    }
    return acknowledged;
  }

  const games = Promise.all(tables.map(playOn));
  for (const pause of [90, 130, 70, 170, 110]) {
    await sleep(pause);
    await server.crashAndRestart();
  }
  await eventually(() => server.moves().length > 60);
  playing = false;
  for (const [index, acknowledged] of (await games).entries()) {
    const stored = server.column(`SELECT move_notation FROM move JOIN game g ON g.id = game_id
      WHERE public_id = '${tables[index].id}' ORDER BY move_in_the_game`);
    assert.deepEqual(stored, acknowledged);
  }
  server.assertConsistent();
});
