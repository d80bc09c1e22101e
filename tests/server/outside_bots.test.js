// Programs that `serve --bot` offers as bots.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError, Client } from "../support/client.js";
import { eventually, parlor, ROOT, Server, tempFolder } from "../support/parlor.js";
import { Programs } from "../support/programs.js";
import { playOut } from "../support/tables.js";
import { Event } from "../support/tournaments.js";
import { TIMEOUT } from "../support/wait.js";

const PATIENT = ["--bot-timeout", `${TIMEOUT / 1000}`];
const SHORT = { game: "carcassonne", options: { max_tiles: 6 }, pace: "instant" };
const EAST = { game: "mahjong", options: { length: "east" }, pace: "instant", seed: "m" };
const DIALECTS = ["mortal", "lockstep", "lists", "akochan"];
const PASSWORD = "correct horse";

const flagsFor = (bots) => Object.entries(bots).flatMap((bot) => ["--bot", bot.join("=")]);

async function serve(t, bots, flags = PATIENT) {
  const server = await Server.start(t, ...flagsFor(bots), ...flags);
  return { server, host: await Client.guest(server, "otter") };
}

async function restart(server, bots, signal = "SIGTERM") {
  await server.stop(signal);
  server.flags = [...flagsFor(bots), ...PATIENT];
  await server.launch();
}

/** Plays a game to its end, as the host if the host has a seat. */
async function play(host, order) {
  const { id } = await host.create(order);
  await playOut(host, id);
  return id;
}

/** Answers the host's next prompt with its first action. */
async function move(host, id) {
  const { prompt } = await host.nextPrompt(id);
  assert.equal((await host.act(id, prompt.id, prompt.actions[0])).status, 200);
}

const standIns = (server) =>
  server.column("SELECT count(*) FROM journal WHERE agent = 'stand_in'")[0];

/** The events between `start_game` and `end_game`, for each game that an mjai program has finished. */
function gamesHeard(programs) {
  const games = [];
  let events;
  for (const event of programs.messages()) {
    if (event.type === "end_game") games.push(events);
    if (event.type === "start_game") events = [];
    else events = [...events, event];
  }
  return games;
}

const logged = (server, pattern) => eventually(() => pattern.test(server.output), `${pattern}`);

test("a program is listed, plays, is rated under its name, and keeps its command secret", async (t) => {
  const programs = new Programs();
  const { server, host } = await serve(t, { Net: programs.cmd() });
  const rules = (await host.get("/rules")).body;
  for (const { bots, levels, outside_bots } of rules.games) {
    assert.deepEqual(bots, ["random", ...levels.map(({ name }) => name), "Net"]);
    assert.deepEqual(outside_bots, [{ name: "Net", seats: null }]);
  }
  const id = await play(host, { ...SHORT, seats: ["me", "bot:Net"], rated: true });
  const state = await host.state(id);
  assert.deepEqual([state.seats[1].name, state.seats[1].bot], ["Net", "Net"]);
  assert.deepEqual(
    server.sql("SELECT name, games FROM rating JOIN player ON id = player_id WHERE bot = 'Net'"),
    [{ name: "Net", games: 1 }],
  );

  await eventually(() => programs.running().length === 0);
  const messages = programs.messages();
  assert.equal(messages.pop().status, "finished");
  assert.ok(messages.length >= 3);
  for (const { type, may_stay, seat, prompt } of messages) {
    assert.deepEqual([type, may_stay, seat], ["snapshot", true, 1]);
    assert.ok(server.moves().includes(prompt.actions.at(-1)));
  }
  assert.deepEqual([programs.ids().length, standIns(server)], [1, 0]);
  assert.equal(state.may_stay, undefined);
  assert.doesNotMatch(JSON.stringify([rules, state, server.dump()]), /stream_program/);
  server.assertConsistent();
});

test("a program sees what a person in its seat sees, and no other hand", async (t) => {
  const programs = new Programs();
  const { host } = await serve(t, { net: programs.cmd() });
  const others = Array(3).fill("bot:random");
  const tiles = ({ events }) =>
    events.filter((event) => event["@src"].startsWith("Tile")).map(({ "@ts": _, ...rest }) => rest);
  programs.hold();
  const own = await host.create({ ...EAST, seats: ["me", ...others] });
  await host.create({ ...EAST, seats: ["bot:net", ...others] });
  const seen = tiles(await eventually(() => programs.messages()[0]));
  assert.ok(seen.length > 14);
  assert.deepEqual(seen, tiles(own));
});

test("a program fills seats, plays a rematch, and plays in a tournament", async (t) => {
  const programs = new Programs();
  const { server, host } = await serve(t, { net: programs.cmd("--stay") });
  const { id } = await host.create({ ...SHORT, seats: ["me", "open", "open"] });
  const filled = (await host.post(`/games/${id}/bots`, { bot: "net" })).body;
  assert.deepEqual(
    filled.seats.map(({ bot }) => bot),
    [null, "net", "net"],
  );
  await playOut(host, id);
  const rematch = (await host.post(`/games/${id}/rematch`)).body;
  await host.post(`/games/${rematch.id}/join`);
  await playOut(host, rematch.id);

  const { game, ...table } = SHORT;
  const event = await Event.create(server, { game, table });
  for (const name of ["net", "net 2"])
    assert.equal((await event.ask("POST /entrants", { bot: "net" })).name, name);
  const [first] = (await event.ask("POST /rounds", { online: true })).tables;
  await eventually(async () => (await event.table(first)).results);
  assert.equal(new Set(programs.messages().map((message) => message.id)).size, 3);
  assert.equal(standIns(server), 0);
});

test("a program that stays serves every game, and is started again if it dies between two", async (t) => {
  const programs = new Programs();
  const { server, host } = await serve(t, { net: programs.cmd("--stay") });
  await play(host, { ...SHORT, seats: ["bot:net", "bot:net"] });
  await play(host, { ...EAST, seats: Array(4).fill("bot:net") });
  assert.equal(programs.ids().length, 1);
  process.kill(programs.ids()[0], "SIGKILL");
  await eventually(() => programs.running().length === 0);
  await play(host, { ...SHORT, seats: ["me", "bot:net"] });
  assert.deepEqual([programs.ids().length, standIns(server)], [2, 0]);
});

test("a program that fails is replaced for the rest of its game, and the log says why", async (t) => {
  const causes = {
    exit: /exited with status 3/,
    nonsense: /wrote "hello", which is no answer/,
    illegal: /answered "fly"/,
    stale: /answered prompt \d+ instead of \d+/,
    resign: /resigned/,
  };
  const programs = new Programs();
  const bots = Object.keys(causes).map((how) => [
    how,
    programs.cmd(`--stay --after 1 --fail ${how}`),
  ]);
  const { server, host } = await serve(t, Object.fromEntries(bots));
  for (const [how, cause] of Object.entries(causes)) {
    const [started, stoodIn] = [programs.ids().length, standIns(server)];
    const id = await play(host, { ...SHORT, seats: ["me", `bot:${how}`], seed: "s" });
    await logged(server, RegExp(`game ${id}: the default bot replaces ${how}: it ${cause.source}`));
    assert.equal(programs.ids().length, started + 1);
    assert.ok(standIns(server) >= stoodIn + 2);
  }
  await play(host, { ...SHORT, seats: ["me", "bot:exit"] });
  assert.equal(programs.ids().length, 6, "the next game tries it again");
  assert.deepEqual(programs.running(), []);
  server.assertConsistent();
});

test("a program that hangs is replaced after the time limit", async (t) => {
  const bots = { stream: "cmd:sleep 600", mortal: "mjai:sleep 600" };
  const { server, host } = await serve(t, bots, ["--bot-timeout", "1"]);
  const { id } = await host.create({
    ...EAST,
    seats: ["bot:mortal", "bot:stream", "me", "bot:stream"],
  });
  await move(host, id);
  await host.nextPrompt(id);
  for (const name of Object.keys(bots)) {
    const line = `replaces ${name}: it did not answer in time`;
    await logged(server, RegExp(line));
    assert.equal(server.output.split(line).length, 2);
  }
});

test("a program that is too slow for the clock loses only that move", async (t) => {
  const programs = new Programs();
  const { server, host } = await serve(t, { net: programs.cmd() });
  const release = programs.hold();
  // The bot gets a sixtieth of its bank.
  const order = { seats: ["bot:net", "me"], clock: { bank: 120 }, pace: "instant" };
  const { id } = await host.create(order);
  await host.nextPrompt(id);
  await logged(server, /the default bot makes one move for net/);
  assert.equal(standIns(server), 1);
  release();
  while (programs.messages().length < 2) await move(host, id);
  assert.equal(programs.ids().length, 1);
  assert.doesNotMatch(server.output, /replaces/);
});

test("there are at most sixteen processes, and four of one bot think at once", async (t) => {
  const [stuck, programs] = [new Programs(), new Programs()];
  const example = `exec python3 '${join(ROOT, "examples/arena_bot.py")}'`;
  const bots = { stuck: stuck.cmd(), net: programs.cmd().replace(/exec .*/, example) };
  const { server, host } = await serve(t, bots);
  stuck.hold();
  const open = async (bot) => (await host.create({ seats: [bot, "me"], pace: "instant" })).id;
  for (let table = 0; table < 6; table++) await open("bot:stuck");
  const tables = [];
  for (let table = 0; table < 14; table++) {
    tables.push(await open("bot:net"));
    await host.nextPrompt(tables.at(-1));
  }
  await eventually(() => stuck.ids().length >= 4);
  await play(host, { ...SHORT, seats: ["me", "bot:easy"] });
  assert.equal(stuck.ids().length, 4);
  assert.deepEqual(programs.running(), programs.ids().slice(2));
  await move(host, tables[0]);
  await host.nextPrompt(tables[0]);
  assert.deepEqual([programs.ids().length, standIns(server)], [15, 0]);
});

test("a program inherits no socket, database or setting", async (t) => {
  const folder = tempFolder();
  const secrets = { PARLOR_SMTP_PASSWORD: "hush", PGPASSWORD: "hush", MODEL: "small" };
  Object.assign(process.env, secrets);
  t.after(() => Object.keys(secrets).map((name) => delete process.env[name]));
  const spy = `cmd:cd '${folder}'; env > env; exec ls /proc/self/fd > files`;
  const { host } = await serve(t, { spy });
  await host.nextPrompt((await host.create({ seats: ["bot:spy", "me"] })).id);
  const written = (name) => readFileSync(join(folder, name), "utf8");
  assert.match(written("env"), /^MODEL=small$/m);
  assert.doesNotMatch(written("env"), /hush/);
  // The last is the folder that `ls` is reading.
  assert.equal(written("files"), "0\n1\n2\n3\n");
});

test("programs end with the server, even if it crashes, and are asked again after a restart", async (t) => {
  const [stuck, idle] = [new Programs(), new Programs()];
  const bots = { stuck: stuck.cmd(), idle: idle.cmd("--stay") };
  const { server, host } = await serve(t, bots);
  await play(host, { ...SHORT, seats: ["me", "bot:idle"] });
  const release = stuck.hold();
  const { id } = await host.create({ seats: ["bot:stuck", "me"] });
  for (const [index, signal] of ["SIGTERM", "SIGKILL"].entries()) {
    await eventually(() => stuck.messages()[index]);
    await restart(server, bots, signal);
    await eventually(() => !stuck.running().includes(stuck.ids()[index]));
    assert.deepEqual(idle.running(), []);
  }
  release();
  await host.nextPrompt(id);
  assert.equal(standIns(server), 0);
  assert.doesNotMatch(server.output, /replaces|without waiting/);
});

test("a game whose bot is no longer offered goes on with the default bot", async (t) => {
  const { server, host } = await serve(t, { net: new Programs().cmd() });
  const { id } = await host.create({ ...SHORT, seats: ["me", "bot:net"] });
  await restart(server, {});
  await playOut(host, id);
  await logged(server, /replaces net: it is no longer offered/);
  assertError(await host.post(`/games/${id}/rematch`), 422, "bad_option", /no bot "net"/);
  server.assertConsistent();
});

test("mjai programs of four dialects play as in the arena, and those that stay are kept", async (t) => {
  const all = DIALECTS.map(() => new Programs());
  const commands = all.map((programs, seat) => programs.mjai(`${DIALECTS[seat]} --stay`));
  const bots = Object.fromEntries(DIALECTS.map((name, seat) => [name, commands[seat]]));
  const { server, host } = await serve(t, bots);
  // This is the arena's first deal for the seed `m`.
  const order = { ...EAST, seats: DIALECTS.map((name) => `bot:${name}`), seed: "m/1" };
  for (const [index, more] of [{}, {}, { preset: "ema" }].entries()) {
    await play(host, { ...order, options: { length: "east", ...more } });
    await eventually(() => all.every((programs) => gamesHeard(programs).length > index));
  }
  assert.equal(standIns(server), 0, server.output);
  // Detecting the dialect takes one or two more.
  assert.deepEqual(
    all.map((programs) => programs.ids().length),
    [3, 3, 2, 3],
  );
  assert.deepEqual(all[0].messages().findLast(({ names }) => names).names, DIALECTS);

  const inArena = DIALECTS.map(() => new Programs());
  const entrants = inArena.flatMap((programs, seat) => ["--bot", programs.mjai(DIALECTS[seat])]);
  const flags = `--games 4 --seed m --option length=east --answer-ms ${TIMEOUT}`.split(" ");
  assert.equal(parlor(["arena", "mahjong", ...entrants, ...flags]).stderr, "");
  for (const [seat, programs] of all.entries()) {
    const [expected] = gamesHeard(inArena[seat]);
    for (const type of ["reach", "pon", "hora"])
      assert.ok(
        expected.some((event) => event.type === type),
        type,
      );
    assert.deepEqual(gamesHeard(programs).slice(0, 2), [expected, expected]);
  }
});

test("an mjai program joins a game in the middle, and hears only of the current hand", async (t) => {
  const all = DIALECTS.map(() => new Programs());
  const bots = Object.fromEntries(DIALECTS.map((name, seat) => [name, all[seat].mjai(name)]));
  const { server, host } = await serve(t, bots);
  const old = await play(host, { ...EAST, seats: Array(4).fill("bot:easy") });
  const [moves] = server.column("SELECT number_of_moves FROM game");
  const seats = DIALECTS.map((name) => `bot:${name}`);
  const from = { game: old, move: Math.floor(moves * 0.6) };
  await play(host, { game: "mahjong", pace: "instant", seats, from });
  assert.equal(standIns(server), 0, server.output);
  for (const programs of all) {
    const events = programs.messages();
    const deal = events[events.findLastIndex(({ type }) => type === "start_game") + 1];
    assert.equal(deal.type, "start_kyoku");
    assert.notDeepEqual([deal.bakaze, deal.kyoku, deal.honba], ["E", 1, 0]);
  }
});

for (const [what, hand, first, starts] of [
  ["declared the same riichi", "123m456p789s1124z - - - draws 2z", /^riichi/, 1],
  ["not declared its riichi", "222z456p789s11z23s - - - draws 2z", /^ankan/, 2],
]) {
  test(`a late mjai program goes on after the default bot has ${what}`, async (t) => {
    const programs = new Programs();
    const { server, host } = await serve(t, { mortal: programs.mjai("mortal") });
    const release = programs.hold();
    const seats = ["bot:mortal", ...Array(3).fill("bot:random")];
    const position = `round E1 hands ${hand}`;
    const { id } = await host.create({ ...EAST, position, seats, clock: { bank: 120 } });
    await eventually(() => standIns(server) >= 2);
    release();
    await playOut(host, id);
    assert.match(server.moves()[0], first);
    assert.doesNotMatch(server.output, /replaces/);
    // Detecting the dialect takes two more.
    await eventually(() => programs.ids().length >= starts + 2);
  });
}

test("a bot is offered only for its games, and an mjai program only for four players", async (t) => {
  const bots = { "net@trid,carcassonne": "cmd:true", mortal: "mjai:true" };
  const { host } = await serve(t, bots);
  const { games } = (await host.get("/rules")).body;
  const net = [{ name: "net", seats: null }];
  assert.deepEqual(Object.fromEntries(games.map((game) => [game.name, game.outside_bots])), {
    trid: net,
    carcassonne: net,
    mahjong: [{ name: "mortal", seats: 4 }],
  });
  for (const [game, seats, cause] of [
    ["mahjong", ["me", "open", "open", "bot:net"], /no bot "net".*master, mortal$/],
    ["mahjong", ["me", "open", "bot:mortal"], /only at tables with 4 seats/],
    ["trid", ["me", "bot:mortal"], /no bot "mortal"/],
  ])
    assertError(await host.post("/games", { game, seats }), 422, "bad_option", cause);
});

test("bots can be set in a file and in the environment, with commas in their commands", async (t) => {
  const config = join(tempFolder(), "parlor.conf");
  writeFileSync(config, "bot = a=cmd:echo 1,b=2\nbot = b@trid,mahjong=cmd:true\n");
  const server = await Server.start(t, "--config", config);
  const offered = async () => {
    const { games } = (await new Client(server).get("/rules")).body;
    return games.find(({ name }) => name === "trid").outside_bots.map(({ name }) => name);
  };
  assert.deepEqual(await offered(), ["a", "b"]);
  process.env.PARLOR_BOT = "c@mahjong,trid=cmd:echo 1,2, d@mahjong,trid=cmd:true,e=cmd:true";
  t.after(() => delete process.env.PARLOR_BOT);
  await server.crashAndRestart();
  assert.deepEqual(await offered(), ["c", "d", "e"]);
});

test("a bot and an account cannot have the same name", async (t) => {
  const { server } = await serve(t, { Net: "cmd:true" });
  const visitor = new Client(server);
  const register = (name) => visitor.post("/accounts", { name, password: PASSWORD });
  assertError(await visitor.post("/guests", { name: "net" }), 409, "name_taken");
  await restart(server, {});
  assertError(await register("NET"), 409, "name_taken");
  assert.equal((await register("Heron")).status, 201);
  await server.stop("SIGTERM");
  const { status, stderr } = parlor([
    "serve",
    "--db",
    server.db,
    "--port",
    "0",
    "--bot",
    "heron=cmd:true",
  ]);
  assert.equal(status, 2);
  assert.match(stderr, /--bot "heron": an account has that name/);
});

test("a wrong --bot is refused at the start, with its cause", () => {
  const db = join(tempFolder(), "parlor.db");
  for (const [values, cause] of [
    [["cmd:run --size=3"], /takes NAME=cmd:COMMAND/],
    [["net"], /takes NAME=cmd:COMMAND/],
    [["net=run"], /"net": a bot is NAME=cmd:COMMAND/],
    [["net=cmd: "], /needs a command/],
    [["=cmd:true"], /1 to 40 ASCII letters/],
    [["my net=cmd:true"], /1 to 40 ASCII letters/],
    [[`${"n".repeat(41)}=cmd:true`], /1 to 40 ASCII letters/],
    [["Easy=cmd:true"], /a built-in bot has that name/],
    [["net=cmd:true", "NET@trid=cmd:true"], /another --bot has that name/],
    [["net@go=cmd:true"], /there is no game "go"/],
    [["net@trid=mjai:true"], /mjai is only for mahjong/],
  ]) {
    const flags = values.flatMap((value) => ["--bot", value]);
    const { status, stderr } = parlor(["serve", "--db", db, "--port", "0", ...flags]);
    assert.equal(status, 2, `${values}`);
    assert.match(stderr, cause);
  }
});
