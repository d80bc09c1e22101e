// Clocks in the real program. The C++ tests cover their rules, with time injected.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, startGame } from "../support/client.js";
import { eventually, Server, WITH_FAKE_TIME } from "../support/parlor.js";
import { FakeTime } from "../support/preload.js";

test("each kind of clock is shown as it was ordered, and a bad one is refused by its cause", async (t) => {
  const player = await Client.guest(await Server.start(t), "otter");
  for (const clock of [
    { bank: 600, increment: 5 },
    { per_move: 5, bank: 20 },
    { bank: 0.5, increment: 0 },
    { days: 3 },
  ]) {
    assert.deepEqual((await player.create({ clock })).clock, clock);
  }
  assert.deepEqual((await player.create({ clock: { per_move: 86_400 } })).clock, { days: 1 });
  const refilled = { per_move: 5, bank: 20, refill: true };
  const seats = ["me", "open", "open", "open"];
  assert.deepEqual(
    (await player.create({ game: "mahjong", seats, clock: refilled })).clock,
    refilled,
  );
  assert.deepEqual(
    (await player.get("/me/games")).body.games.filter(({ clock }) => clock.refill).length,
    1,
  );
  for (const [clock, status, cause] of [
    [{}, 422, /needs a bank/],
    [{ bank: -1 }, 422, /between 0 and 30 days/],
    [{ bank: 1e300 }, 422, /between 0 and 30 days/],
    [{ days: 0.5 }, 422, /1 or more/],
    [{ days: 1, bank: 5 }, 422, /no other time/],
    [refilled, 422, /no rounds/],
    [{ ...refilled, increment: 1 }, 422, /no increment/],
    [{ days: 1, refill: true }, 422, /has a bank/],
    [{ bank: "600" }, 400, /"bank" must be a number/],
    [{ bank: 600, incremnt: 5 }, 400, /no field "incremnt"/],
    [600, 400, /must be an object/],
  ]) {
    const answer = await player.post("/games", { game: "trid", seats: ["me", "open"], clock });
    assertError(answer, status, status === 400 ? "malformed" : "bad_option", cause);
  }
});

test("the server ends a game on time with nobody asking", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server, { clock: { bank: 0.3 } });
  await eventually(() => server.column("SELECT ending FROM game")[0] === "timeout");
  assert.equal((await white.state(id)).results[1].result, "win");
  assertError(await white.act(id, 1, "b4N"), 409, "stale_prompt");
  server.assertConsistent();
});

test(
  "a crash or a sleep longer than the time left loses nobody the game",
  WITH_FAKE_TIME,
  async (t) => {
    const server = await Server.startWith(t, { time: new FakeTime() });
    const { id, black, play } = await startGame(server, { clock: { per_move: 600 } });
    await play("b4N");
    await server.stop("SIGKILL");
    // PostgreSQL has the real time, and by that the killed server must have been given up.
    if (server.isOnPostgres)
      await eventually(
        () => server.sql("SELECT 1 FROM server WHERE alive_until > now()").length === 0,
      );
    server.time.setAhead(700);
    await server.launch();
    await play("b5B");

    server.process.kill("SIGSTOP");
    server.time.setAhead(1400);
    server.process.kill("SIGCONT");
    await play("c4N");
    const notices = fold((await black.state(id)).events);
    assert.ok(notices.includes("Notice@1 kind downtime"));
    assert.ok(notices.includes("Notice@2 kind downtime"));
    await black.command(id, "resign");
    server.assertConsistent();
  },
);

test("a mahjong game ends by itself when its one person has left", async (t) => {
  const server = await Server.start(t);
  const player = await Client.guest(server, "otter");
  const { id } = await player.create({
    game: "mahjong",
    seats: ["me", "bot:random", "bot:random"],
    options: { length: "east" },
    clock: { per_move: 0.05 },
    pace: "instant",
  });
  const spectator = await Client.guest(server, "heron");
  assert.equal((await spectator.nextPrompt(id)).status, "finished");
  assert.ok(fold((await player.state(id)).events).includes("Player@0 absent away"));
  const agents = server.column("SELECT DISTINCT agent FROM journal WHERE seat = 0 AND prompt > 0");
  assert.deepEqual(agents.sort(), ["clock", "stand_in"]);
  server.assertConsistent();
});
