// Several servers on one PostgreSQL database.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertError, Client, fold, MATING_GAME, startGame } from "../support/client.js";
import { MailServer, PASSWORD, proposeAddress, register } from "../support/mail.js";
import {
  eventually,
  PARLOR,
  parlor,
  Server,
  sqlite,
  tempFolder,
  WITH_FAKE_TIME,
} from "../support/parlor.js";
import { emptyDatabase, Postgres, psql, psqlSession } from "../support/postgres.js";
import { FakeTime } from "../support/preload.js";
import { PushService, settled } from "../support/push.js";
import { FIXTURES } from "../support/samples.js";
import { stopwatch } from "../support/wait.js";

const postgres = await Postgres.create();

/** They start at once, and so both find the database empty. */
function twoServers(t, ...flags) {
  const db = emptyDatabase(postgres.address);
  return Promise.all([0, 1].map(() => Server.startWith(t, { db, flags })));
}
const at = (server, client) => Object.assign(new Client(server, client.token), { id: client.id });
const seen = (stream) => fold(stream.messages.flatMap((message) => message.events ?? []));
const typesOf = (stream) => new Set(stream.messages.slice(1).map((message) => message.type));
const hasEnded = (stream) => stream.messages.some((message) => message.status === "finished");

test("any server answers any request with all that has been acknowledged", async (t) => {
  const servers = await twoServers(t);
  const { id, white, black } = await startGame(servers[0], { rated: true });
  const streams = await Promise.all(servers.map((server) => new Client(server).stream(id)));
  for (const [ply, action] of MATING_GAME.entries()) {
    const [asker, sender] = [ply % 3, ply % 5].map((n) =>
      at(servers[n % 2], ply % 2 ? black : white),
    );
    const { prompt } = await asker.state(id);
    // The same answer, sent to both at once.
    const answers = await Promise.all(
      [sender, ...servers.map((server) => at(server, sender))].map((client) =>
        client.act(id, prompt.id, action),
      ),
    );
    assert.deepEqual(
      answers.map((answer) => answer.status),
      [200, 200, 200],
    );
  }
  await eventually(() => streams.every(hasEnded));
  assert.deepEqual(
    streams[0].messages.filter((message) => message.type === "update"),
    streams[1].messages.filter((message) => message.type === "update"),
  );
  assert.deepEqual(
    servers[0].column("SELECT move_notation FROM move ORDER BY move_in_the_game"),
    MATING_GAME,
  );
  assert.deepEqual(servers[0].column("SELECT games FROM rating"), [1, 1]);
  servers[0].assertConsistent();
});

test("mahjong is played from two servers, by updates alone", async (t) => {
  const servers = await twoServers(t);
  const players = await Promise.all(
    [0, 1, 2, 3].map((seat) => Client.guest(servers[seat % 2], `p${seat}`)),
  );
  const { id } = await players[0].create({
    game: "mahjong",
    seats: ["me", "open", "open", "open"],
    options: { length: "east" },
    pace: "instant",
    seed: "two",
  });
  for (const player of players.slice(1)) await player.post(`/games/${id}/join`);
  const streams = await Promise.all(players.map((player) => player.stream(id)));
  for (const stream of streams) {
    let answered = 0;
    const answer = ({ prompt }) => {
      if (!prompt?.actions || prompt.id === answered) return;
      answered = prompt.id;
      stream.send({ prompt: prompt.id, action: prompt.actions[0] });
    };
    stream.socket.on("message", (data) => answer(JSON.parse(data)));
    stream.messages.forEach(answer);
  }
  await eventually(() => streams.every(hasEnded));
  for (const [seat, stream] of streams.entries()) {
    for (const type of ["snapshot", "error"]) assert.ok(!typesOf(stream).has(type), type);
    assert.deepEqual(seen(stream), fold((await players[seat].state(id)).events));
  }
  assert.ok(servers[0].column("SELECT count(*) FROM mahjong_discard")[0] > 100);
  servers[0].assertConsistent();
});

test("chat, a new name, a logout and an operator's abort reach the other server", async (t) => {
  const [near, far] = await twoServers(t);
  const { id, white, black } = await startGame(near);
  const stream = await at(far, black).stream(id);
  const lobby = await new Client(far).lobbyStream();
  for (const room of [`/games/${id}`, "/lobby"]) await white.post(`${room}/chat`, { text: room });
  assert.equal((await stream.next("chat")).text, `/games/${id}`);
  assert.equal((await lobby.next("chat")).text, "/lobby");

  await white.post("/accounts", { name: "badger", password: PASSWORD });
  await eventually(() => seen(stream).includes("Player@0 name badger"));
  assert.equal((await at(far, white).get("/me")).body.player.name, "badger");
  await white.call("DELETE", "/sessions/current");
  await eventually(async () => (await at(far, white).get("/me")).status === 401);

  assert.equal(parlor(["abort", "--db", near.db, id]).status, 0);
  await eventually(() => stream.messages.some((message) => message.status === "aborted"));
  assert.equal(stream.messages.filter((message) => message.type === "chat").length, 1);
});

test("when either server dies, the other moves its bots and ends its games on time, once", async (t) => {
  const servers = await twoServers(t);
  const otter = await Client.guest(servers[0], "otter");
  for (const [killed, survivor] of [servers, [...servers].reverse()]) {
    const timed = await startGame(killed, { clock: { bank: 1.5 }, rated: true });
    const { id } = await at(killed, otter).create({ seats: ["me", "bot:random"] });
    await at(killed, otter).act(id, 1, "b4N");
    await killed.stop("SIGKILL");
    const died = performance.now();

    const stream = await at(survivor, otter).stream(id);
    await eventually(() => stream.messages.some((message) => message.prompt?.id === 2));
    t.diagnostic(`the bot moved ${Math.round(performance.now() - died)} ms after the kill`);
    // Nobody asks after this game.
    const ofGame = `(SELECT id FROM game WHERE public_id = '${timed.id}')`;
    await eventually(
      () => survivor.column(`SELECT ending FROM game WHERE id = ${ofGame}`)[0] === "timeout",
    );
    await killed.launch();
    assert.deepEqual(
      survivor.column(`SELECT seat FROM journal WHERE type = 'time_out' AND game_id = ${ofGame}`),
      [0],
    );
    assert.deepEqual(
      survivor.column(`SELECT number_of_moves FROM game WHERE public_id = '${id}'`),
      [2],
    );
  }
  servers[0].assertConsistent();
});

test("while PostgreSQL is down nothing is acknowledged, and afterwards all goes on", async (t) => {
  const [near, far] = await twoServers(t);
  const elapsed = stopwatch();
  const { id, white, black, play } = await startGame(near, { clock: { bank: 600 } });
  const stream = await at(far, black).stream(id);
  await play("b4N", "b5B");
  await eventually(() => seen(stream).includes("Move@2 short b5B"));

  postgres.crash();
  assertError(await white.act(id, 2, "c4N"), 503, "unavailable");
  const { message } = (await new Client(near).get("/lobby")).body;
  assert.equal(message, "the database failed; the log says why");
  assertError(await at(far, white).act(id, 2, "c4N"), 503, "unavailable");
  // The outage must last longer than a server's heartbeat is valid.
  await sleep(2600);
  postgres.start();
  assert.ok(!seen(stream).includes("Move@3 index 3"));

  await eventually(async () => (await white.act(id, 2, "c4N")).status === 200);
  await eventually(() => seen(stream).includes("Move@3 short c4N"));
  assert.equal((await at(far, black).act(id, 2, "c5B")).status, 200);
  const given = near.column("SELECT detail FROM journal WHERE type = 'downtime'").map(Number);
  assert.ok(
    given.some((time) => time > 2500),
    `${given}`,
  );
  // The outage is most of the game so far, so this fails if both servers gave it back.
  assert.ok(given.reduce((sum, time) => sum + time) <= elapsed(), `${given}`);
  near.assertConsistent();
  for (const { output } of [near, far]) {
    const log = output.replace(/Parlor is at .*/, "");
    assert.match(log, /cannot connect: Connection refused/);
    for (const secret of [Postgres.PASSWORD, "127.0.0.1", `port ${postgres.port}`])
      assert.ok(!log.includes(secret), log);
  }
});

test("servers of one database share the login cookie", async (t) => {
  const [near, far] = await twoServers(t);
  const { headers } = await new Client(near).post("/guests", { name: "otter" });
  const Cookie = headers["set-cookie"][0].split(";")[0];
  assert.equal((await new Client(far).get("/me", { Cookie })).body.player.name, "otter");
});

test("another role hears nothing, and no notification holds a table's id", async (t) => {
  const server = await Server.startWith(t, { db: emptyDatabase(postgres.address) });
  psql(server.db, "CREATE ROLE stranger LOGIN");
  const stranger = psqlSession(server.db.replace("//parlor:", "//stranger:"));
  const owner = psqlSession(server.db);
  await stranger.run("LISTEN parlor");
  await owner.run(`LISTEN ${server.column("SELECT channel FROM installation")}`);
  const { id, white, play } = await startGame(server);
  await play("b4N");
  await white.post("/lobby/chat", { text: "Anybody?" });
  for (const session of [stranger, owner]) await session.run("SELECT 2");
  await Promise.all([stranger.end(), owner.end()]);
  assert.doesNotMatch(stranger.output, /notification/);
  assert.match(owner.output, /notification.*payload "chat"/);
  assert.ok(!owner.output.includes(id));
});

test(
  "an idle server that inherits a game after an outage gives the time back first",
  WITH_FAKE_TIME,
  async (t) => {
    const db = emptyDatabase(postgres.address);
    const killed = await Server.startWith(t, { db });
    const survivor = await Server.startWith(t, { db, time: new FakeTime() });
    const { id, black, play } = await startGame(killed, { clock: { bank: 600 } });
    await play("b4N");
    const [last] = survivor.column("SELECT max(sequence) FROM journal");
    postgres.crash();
    await killed.stop("SIGKILL");
    survivor.time.setAhead(700);
    postgres.start();
    const entries = () =>
      survivor.sql(`SELECT type, detail FROM journal WHERE sequence > ${last} ORDER BY sequence`);
    await eventually(() =>
      entries().some(({ type, detail }) => type !== "downtime" || detail > 600_000),
    );
    assert.equal(entries()[0].type, "downtime");
    const { game, status } = await at(survivor, black).state(id);
    assert.deepEqual([game, status], ["trid", "playing"]);
  },
);

test("a program that is suspended in the middle of a write holds nobody up for long", async (t) => {
  const db = emptyDatabase(postgres.address);
  const server = await Server.startWith(t, { db });
  // It waits behind this lock with a game half sent, and is suspended there.
  const blocker = psqlSession(db);
  await blocker.run("BEGIN; LOCK TABLE current_piece_position");
  const importer = spawn(PARLOR, ["import", "--db", db, `${FIXTURES}/mahjong.txt`]);
  t.after(() => importer.kill("SIGKILL"));
  await eventually(() => server.column("SELECT count(*) FROM pg_locks WHERE NOT granted")[0] > 0);
  importer.kill("SIGSTOP");
  await blocker.end();
  const stranger = new Client(server);
  await eventually(async () => (await stranger.post("/guests", { name: "otter" })).status === 201);
  assert.deepEqual(server.column("SELECT count(*) FROM game"), [0]);
});

test("each mail is sent by one server", async (t) => {
  const smtp = await MailServer.start(t);
  const flags = ["--smtp", `smtp://127.0.0.1:${smtp.port}`, "--mail-from", "parlor@club.example"];
  const servers = await twoServers(t, ...flags);
  const names = ["otter", "heron", "vole", "newt"];
  await Promise.all(
    names.map(async (name, n) =>
      proposeAddress(await register(servers[n % 2], name), `${name}@example.org`),
    ),
  );
  await eventually(
    () => servers[0].column("SELECT count(*) FROM outbox WHERE status = 'sent'")[0] === 4,
  );
  assert.deepEqual(servers[0].column("SELECT attempts FROM outbox"), [1, 1, 1, 1]);
  await eventually(() => smtp.mails.length === 4);
});

/** Every row of every table. */
const contentsOf = (file) => sqlite(file, ".dump --data-only --nosys").split("\n").sort();

test("backup copies a live club, and moves it to PostgreSQL and back unchanged", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { rated: true });
  await play("b4N", "b5B");
  await white.post("/lobby/chat", { text: "it's \\ 東" });
  await black.command(id, "resign");
  await white.post(`/games/${id}/review`);
  await eventually(async () => (await white.get(`/games/${id}/review`)).body.status === "done");
  const open = await startGame(server);
  assert.equal(parlor(["import", "--db", server.db, `${FIXTURES}/mahjong.txt`]).status, 0);

  const [copy, back] = ["copy.db", "back.db"].map((name) => join(tempFolder(), name));
  const [moved, twin] = [0, 1].map(() => emptyDatabase(postgres.address));
  for (const [from, to] of [
    [server.db, copy],
    [copy, moved],
    [moved, twin],
    [twin, back],
  ]) {
    const { status, stdout, stderr } = parlor(["backup", "--db", from, to]);
    assert.equal(status, 0, stderr);
    assert.ok(!stdout.includes(Postgres.PASSWORD));
  }
  assert.deepEqual(contentsOf(back), contentsOf(copy));
  for (const query of [
    "SELECT * FROM pais ORDER BY game_id, id",
    "SELECT * FROM trid_game ORDER BY id",
    "SELECT * FROM move ORDER BY game_id, move_in_the_game",
    "SELECT * FROM mahjong_discard ORDER BY game_id, move_in_the_game",
  ]) {
    const rows = JSON.parse(sqlite(copy, "-json", query));
    assert.deepEqual(new Server({ db: moved }).sql(query), rows);
  }
  const fresh = await Server.startWith(t, { db: emptyDatabase(postgres.address) });
  const constraints = `SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
                       WHERE contype = 'f' ORDER BY conname`;
  assert.match(psql(moved, constraints), /FOREIGN KEY \(game_id\)/);
  assert.equal(psql(moved, constraints), psql(fresh.db, constraints));

  const survivor = await Server.startWith(t, { db: moved });
  assert.equal((await at(survivor, open.white).act(open.id, 1, "b4N")).status, 200);
  await (await startGame(survivor)).play("b4N");
  survivor.assertConsistent();

  const refusal = (from, to) => {
    const { status, stderr } = parlor(["backup", "--db", from, to]);
    assert.equal(status, 2);
    return stderr;
  };
  assert.match(refusal(copy, back), /back\.db exists already/);
  assert.match(refusal(copy, moved), /must be empty/);
  assert.match(refusal(copy, "/no/such/folder/x.db"), /No such file/);
  assert.match(refusal(emptyDatabase(postgres.address), join(tempFolder(), "x.db")), /is empty/);
  const stale = join(tempFolder(), "lost.db");
  writeFileSync(`${stale}-wal`, "");
  assert.match(refusal(copy, stale), /lost\.db-wal exists already/);
});

test("a database that is not ours, or from a newer release, is refused untouched", () => {
  const refusal = (db) => {
    const { status, stderr } = parlor(["serve", "--port", "0", "--db", db]);
    assert.equal(status, 2);
    assert.ok(!stderr.includes(Postgres.PASSWORD), stderr);
    return stderr;
  };
  const foreign = emptyDatabase(postgres.address);
  psql(foreign, "CREATE TABLE recipe (name TEXT)");
  assert.match(refusal(foreign), /another program's database/);
  assert.equal(psql(foreign, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "1\n");

  const newer = emptyDatabase(postgres.address);
  assert.equal(parlor(["import", "--db", newer, "-"], "1. b4N").status, 0);
  psql(newer, "INSERT INTO parlor_schema VALUES (999)");
  assert.match(refusal(newer), /newer Parlor.*version 999/);

  assert.match(refusal(postgres.address.replace(/\w+$/, "nowhere")), /"nowhere" does not exist/);
  const slashed = refusal(`postgres://127.0.0.1:${Postgres.PASSWORD}/x@127.0.0.1/parlor`);
  assert.match(slashed, /invalid integer value "\.\.\." for connection option "port"/);
  assert.match(refusal(postgres.address.replace("@", "%zz@")), /write % as %25/);
  assert.match(
    refusal(postgres.address.replace("postgres:", "mysql:")),
    /a SQLite file, or a postgres/,
  );
});

test("two servers have one push key, and send a notice once", async (t) => {
  const service = await PushService.start(t);
  const servers = await twoServers(t, "--push-origin", service.origin);
  const keys = await Promise.all(servers.map((server) => new Client(server).get("/push/key")));
  assert.equal(keys[0].body.key, keys[1].body.key);
  const { id, black, play } = await startGame(servers[0]);
  const device = await service.subscribe(at(servers[1], black));
  await play("b4N");
  assert.equal((await device.next()).notice.table, id);
  await settled(servers[0], 1);
  assert.equal(device.posts.length, 1);
});
