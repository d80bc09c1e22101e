// One player must not be able to stall the others, or to reach what is not meant for them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { eventually, parlor, Server } from "../support/parlor.js";
import { LONG_BOT_GAME } from "../support/tables.js";
import { stopwatch } from "../support/wait.js";

test("a person's bot does not queue behind a crowd of bots' tables", async (t) => {
  const server = await Server.start(t);
  const [crowd, me] = [await Client.guest(server, "heron"), await Client.guest(server, "otter")];
  const order = { seats: ["bot:strong", "bot:strong"], pace: "instant" };
  for (let made = 0; made < 150; made++) await crowd.create(order);
  const { id } = await me.create({ seats: ["me", "bot:normal"], pace: "instant" });
  const crowdsMoves = () =>
    server.column(`SELECT sum(number_of_moves) FROM game WHERE public_id <> '${id}'`)[0];

  await me.act(id, 1, "b4N");
  assert.ok((await me.nextPrompt(id)).prompt);
  const [asked, answered] = server.column(
    `SELECT played_at FROM move JOIN game ON id = game_id WHERE public_id = '${id}' ORDER BY 1`,
  );
  const between = `SELECT count(*) FROM move WHERE played_at > ${asked} AND played_at < ${answered}`;
  assert.ok(server.column(between)[0] < 50, "it did not wait for its turn among the crowd's");
  await eventually(() => crowdsMoves() > 0);
});

test("a host lists and ends the bots' tables, and a ban ends those that are left", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "heron");
  const first = await host.create(LONG_BOT_GAME);
  await host.create(LONG_BOT_GAME);
  const forOthers = await host.create({ seats: ["open", "open"] });
  for (const name of ["otter", "newt"])
    await (await Client.guest(server, name)).post(`/games/${forOthers.id}/join`);
  const { games } = (await host.get("/me/games")).body;
  assert.deepEqual(
    games.map(({ seat, made_by }) => [seat, made_by.name]),
    Array(3).fill([null, "heron"]),
  );

  assert.equal((await host.command(first.id, "cancel")).status, 200);
  assert.equal((await host.state(first.id)).ending, "cancelled");
  const left = await host.create({ game: "carcassonne", seats: ["me", "bot:easy", "bot:easy"] });
  await host.command(left.id, "resign");
  assert.equal(parlor(["ban", "--db", server.db, "--id", `${host.id}`]).status, 0);
  const statuses = () => `${server.column("SELECT status FROM game ORDER BY id")}`;
  await eventually(() => statuses() === "aborted,aborted,playing,aborted");
  server.assertConsistent();
});

test("one address can copy only so many games by playing on from them", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play("b4N");
  await white.command(id, "resign");
  const guests = [white, await Client.guest(server, "newt")];
  const copy = { game: "trid", seats: ["me", "open"], from: { game: id, move: 1 } };
  const elapsed = stopwatch();
  let made = 0;
  while ((await guests[made % 2].post("/games", copy)).status === 201) made++;
  assert.ok(made >= 500 && made < 510 + elapsed() / 60_000, `${made}`);
  await white.create();
});

test("a table keeps only so many messages of one player", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  server.sql(`INSERT INTO chat (game_id, player_id, by_spectator, sent_at, message)
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1999)
    SELECT 1, ${white.id}, FALSE, i, 'hi' FROM n`);
  const say = (client) => client.post(`/games/${id}/chat`, { text: "hi" });
  assert.equal((await say(white)).status, 201);
  assertError(await say(white), 429, "rate_limited", /2000 messages/);
  assert.equal((await say(black)).status, 201);
});

test("in a closed club, a table's link shows a stranger the game and not its chat", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await server.stop("SIGTERM");
  server.flags = ["--no-guests"];
  await server.launch();
  const stranger = new Client(server);
  const [outside, inside] = [await stranger.stream(id), await black.stream(id)];

  await white.post(`/games/${id}/chat`, { text: "between us" });
  assert.equal((await inside.next("chat")).text, "between us");
  await play("b4N");
  await outside.next("update");
  assert.doesNotMatch(JSON.stringify(outside.messages), /between us/);
  assertError(await stranger.get(`/games/${id}/chat`), 401, "unauthorized", /members/);
});

test("open chats are told to drop a banned player's messages", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const streams = [await white.stream(id), await white.lobbyStream()];
  assert.equal(parlor(["ban", "--db", server.db, "--id", `${black.id}`]).status, 0);
  for (const stream of streams)
    assert.equal((await stream.next("chat_removed")).player_id, black.id);
});

test("a resigned seat is listed as resigned, whatever its bot made of it", async (t) => {
  const server = await Server.start(t);
  const player = await Client.guest(server, "otter");
  const seats = ["me", "bot:random", "bot:random"];
  const { id } = await player.create({ game: "carcassonne", seats });
  const listed = async () => (await player.get("/me/games")).body.games[0].resigned;
  assert.equal(await listed(), false);
  await player.command(id, "resign");
  assert.equal(await listed(), true);
});

test("the state of a review is answered without reading the game's journal", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play("b4N", "b5B");
  await white.command(id, "resign");
  // Whoever reads this journal finds it damaged.
  server.sql("DELETE FROM journal WHERE sequence = 2");
  assertError(await white.get(`/games/${id}/record`), 503, "unavailable", /damaged/);
  assert.equal((await white.get(`/games/${id}/review`)).body.status, "none");
});
