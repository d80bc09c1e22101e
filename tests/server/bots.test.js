import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertError, Client } from "../support/client.js";
import { mjaiPort } from "../support/hosting.js";
import { MjaiBot } from "../support/mjai.js";
import { eventually, ROOT, Server, SQLITE_ONLY } from "../support/parlor.js";

test("the example bot plays each game to its end over HTTP", async (t) => {
  const server = await Server.start(t);
  for (const game of ["trid", "mahjong", "carcassonne"]) {
    const { stdout } = await promisify(execFile)("python3", [
      join(ROOT, "examples/http_bot.py"),
      server.url,
      game,
    ]);
    assert.ok(
      JSON.parse(stdout.split("\n")[1]).some(({ place }) => place === 1),
      stdout,
    );
  }
});

test("a bot that was thinking when the server died moves after the restart", async (t) => {
  const server = await Server.start(t);
  const player = await Client.guest(server, "otter");
  const { id, seats } = await player.create({ seats: ["me", "bot:strong"] });
  assert.equal(seats[1].name, "Strong bot");
  await player.act(id, 1, "b2W-b4N");
  await server.crashAndRestart();
  await eventually(() => server.column("SELECT number_of_moves FROM game")[0] === 2);
  server.assertConsistent();
  assertError(
    await player.post("/games", { game: "trid", seats: ["me", "bot:genius"] }),
    422,
    "bad_option",
    /the bots are: random, level1, .*easy, .*normal, .*strong, .*master/,
  );
});

/** Plays until the server closes, and returns the last message. */
async function playMjai(server, join, bot = new MjaiBot()) {
  const socket = connect(await mjaiPort(server), "127.0.0.1").setNoDelay();
  await once(socket, "connect");
  let last;
  for await (const line of createInterface({ input: socket })) {
    last = JSON.parse(line);
    if (last.type === "end_game" || last.type === "error") continue;
    const answer = last.type === "hello" ? { type: "join", ...join } : await bot.answer(last);
    socket.write(`${JSON.stringify(answer ?? { type: "none" })}\n`);
  }
  socket.destroy();
  return last;
}

/** A quick East game with one open seat. */
async function seatAmongBots(server, order = {}) {
  const host = await Client.guest(server, "otter");
  const seats = ["open", "bot:random", "bot:random", "bot:random"];
  const options = { length: "east" };
  return host.create({ game: "mahjong", seats, pace: "instant", options, ...order });
}

test("four mjai clients that name one room play an East game in it", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const bots = Array.from({ length: 4 }, () => new MjaiBot());
  const ends = await Promise.all(
    bots.map((bot, i) => playMjai(server, { name: `bot ${i}`, room: "default" }, bot)),
  );
  const scores = server.column("SELECT score FROM seat ORDER BY seat");
  assert.deepEqual(ends, Array(4).fill({ type: "end_game", scores }));
  assert.deepEqual(server.column("SELECT options ->> 'length' FROM game"), ["east"]);
  server.assertConsistent();
});

test("an mjai client sits at a live table by its id, and is told of kans and riichi in mjai's order", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const { id } = await seatAmongBots(server, {
    seed: "mjai",
    position:
      "round E1 scores 25000 100 100 100 hands 5550m234p678p11s2z - - - draws 3s replacements 2z",
  });
  const told = [];
  const bot = new MjaiBot();
  const spy = {
    answer(event) {
      told.push(event);
      return bot.answer(event);
    },
  };
  assert.equal((await playMjai(server, { name: "akochan", room: id }, spy)).type, "end_game");
  assert.deepEqual(
    told.slice(0, 9).map(({ type }) => type),
    [
      "start_game",
      "start_kyoku",
      "tsumo",
      "ankan",
      "dora",
      "tsumo",
      "reach",
      "dahai",
      "reach_accepted",
    ],
  );
  assert.deepEqual(told[3].consumed, ["5m", "5m", "5m", "5mr"]);
  assert.deepEqual(told[7], { type: "dahai", actor: 0, pai: "3s", tsumogiri: false });
});

test("an mjai client that cannot sit, or answers what is not legal, is told why", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const host = await Client.guest(server, "otter");
  assert.match(
    (await playMjai(server, { name: "a", room: (await host.create()).id })).message,
    /only for mahjong/,
  );
  const { id } = await host.create({
    game: "mahjong",
    seats: ["open", "bot:random", "bot:random", "bot:random"],
  });
  assert.match(
    (await playMjai(server, { name: "a", room: id }, { answer: () => null })).message,
    /not legal here/,
  );
  assert.match((await playMjai(server, { name: "b", room: id })).message, /has started/);
});

test("an mjai client's game outlasts a database that is locked", SQLITE_ONLY, async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const { id } = await seatAmongBots(server);
  const bot = new MjaiBot();
  let outage;
  const locking = {
    async answer(event) {
      if (event.type === "tsumo" && event.actor === 0 && !outage) {
        const unlock = await server.lockDatabase();
        outage = eventually(() => server.output.includes("not stored")).then(unlock);
      }
      return bot.answer(event);
    },
  };
  assert.equal((await playMjai(server, { name: "mjai", room: id }, locking)).type, "end_game");
  await outage;
  assert.deepEqual(server.column("SELECT seat FROM seat WHERE resigned"), []);
});

test("an mjai client that misses its clock once plays on", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const { id } = await seatAmongBots(server, { clock: { per_move: 5 } });
  const missed = () => server.column("SELECT count(*) FROM journal WHERE agent = 'clock'")[0];
  const bot = new MjaiBot();
  const late = {
    async answer(event) {
      if (event.type === "tsumo" && bot.draws === 0) await eventually(missed);
      return bot.answer(event);
    },
  };
  assert.equal((await playMjai(server, { name: "a", room: id }, late)).type, "end_game");
});

test("an mjai client is turned away from a table that goes on from another game", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const host = await Client.guest(server, "otter");
  const bots = ["bot:random", "bot:random", "bot:random"];
  const order = { game: "mahjong", pace: "instant" };
  const old = await host.create({
    ...order,
    seats: ["bot:random", ...bots],
    options: { length: "east" },
  });
  await host.nextPrompt(old.id);
  const { id } = await host.create({
    ...order,
    seats: ["open", ...bots],
    from: { game: old.id, move: 9 },
  });
  assert.match((await playMjai(server, { name: "a", room: id })).message, /in the middle/);
  assert.equal((await host.state(id)).status, "waiting");
});

test("a bot finishes the seat of an mjai guest that has gone", async (t) => {
  const server = await Server.start(t, "--mjai-port", "0");
  const { id } = await seatAmongBots(server);
  await playMjai(server, { name: "a", room: id }, { answer: () => null });
  await eventually(() => server.column("SELECT status FROM game")[0] === "finished");
  assert.deepEqual(server.column("SELECT name FROM seat WHERE resigned"), ["a"]);
  server.assertConsistent();
});
