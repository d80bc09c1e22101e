// club.db.gz has schema 3, with rows in every table. The release that wrote it also wrote the
// records and the answers in club/. None of them may ever be regenerated.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { assertError, Client } from "../support/client.js";
import { tempFile } from "../support/files.js";
import { logIn } from "../support/mail.js";
import { eventually, parlor, Server, sqlite } from "../support/parlor.js";
import { FIXTURES } from "../support/samples.js";

const { games, answers, ...tokens } = JSON.parse(readFileSync(join(FIXTURES, "club/facts.json")));
const recordFile = (name) => join(FIXTURES, `club/${name}.record`);

async function openOldClub(t) {
  const db = tempFile("old.db", gunzipSync(readFileSync(join(FIXTURES, "club.db.gz"))));
  assert.equal(sqlite(db, "PRAGMA user_version"), "3\n");
  // However old the file is by now, its logins and its waiting table have a day left.
  const tomorrow = Date.now() + 86_400_000;
  sqlite(
    db,
    `UPDATE token SET expires_at = max(expires_at, ${tomorrow});
     UPDATE game SET expires_at = max(expires_at, ${tomorrow}) WHERE status = 'waiting'`,
  );
  return Server.startWith(t, { db });
}

/** Later releases may add fields. */
function assertHolds(now, then, where) {
  if (then === null || typeof then !== "object") return assert.equal(now, then, where);
  if (Array.isArray(then)) assert.equal(now.length, then.length, where);
  for (const key of Object.keys(then)) assertHolds(now[key], then[key], `${where} ${key}`);
}

test("the first release's database keeps its players, records, ratings, chat and review", async (t) => {
  const server = await openOldClub(t);
  server.assertConsistent();
  const otter = await logIn(server, "otter");
  assert.equal((await otter.get("/me")).body.email, "otter@example.org");
  for (const [token, name] of [
    [tokens.api_token, "otter"],
    [tokens.guest_token, "newt"],
  ])
    assert.equal((await new Client(server, token).get("/me")).body.player.name, name);
  const banned = { name: "mink", password: "under the bridge" };
  assertError(await new Client(server).post("/sessions", banned), 403, "forbidden", /banned/);

  // The bot has moved on by now, and the waiting table has no record.
  const { bot, waiting, ...still } = games;
  for (const [name, id] of Object.entries(still)) {
    const { stdout } = parlor(["export", "--db", server.db, id]);
    assert.equal(stdout, readFileSync(recordFile(name), "utf8"), name);
  }
  const verified = parlor(["verify", ...Object.keys({ bot, ...still }).map(recordFile)]);
  assert.equal(verified.status, 0, verified.stdout + verified.stderr);

  for (const [path, answer] of Object.entries(answers))
    assertHolds((await otter.get(path)).body, answer, path);
  const { careers } = (await otter.get(`/players/${otter.id}`)).body;
  assert.deepEqual(careers.map(({ game, games }) => `${game} ${games}`).sort(), [
    "carcassonne 1",
    "mahjong 1",
    "trid 1",
  ]);
  const { status, decisions, outdated, accuracy } = (await otter.get(`/games/${games.trid}/review`))
    .body;
  assert.deepEqual([status, decisions.at(-1).played], ["done", "b3W-c1W"]);
  assert.deepEqual([outdated, accuracy, decisions[0].result_loss], [true, [null, null], null]);
});

test("the games in the first release's database go on", async (t) => {
  const server = await openOldClub(t);
  const [otter, heron] = [await logIn(server, "otter"), await logIn(server, "heron")];
  const people = [otter, heron, new Client(server, tokens.guest_token)];
  const movesOf = (id) =>
    server.column(`SELECT move_notation FROM move JOIN game g ON g.id = game_id
      WHERE public_id = '${id}' ORDER BY move_in_the_game`);
  await eventually(() => movesOf(games.bot).length === 2, "the bot's move, unasked");
  assert.deepEqual(movesOf(games.takeback), ["b2W-b4N", "b7B-b5B", "c2W-c4N"]);
  assert.equal((await heron.post(`/games/${games.waiting}/join`)).body.status, "playing");

  const { trid, mahjong, carcassonne, ...open } = games;
  for (const [name, id] of Object.entries(open)) {
    const before = movesOf(id);
    const states = await Promise.all(people.map((person) => person.state(id)));
    const mover = states.findIndex(({ prompt }) => prompt);
    const { id: prompt, actions } = states[mover].prompt;
    assert.equal((await people[mover].act(id, prompt, actions[0])).status, 200, name);
    assert.deepEqual(movesOf(id).slice(0, before.length + 1), [...before, actions[0]], name);
  }

  await heron.command(games.days, "resign");
  const { leaders } = (await otter.get("/leaderboards/trid")).body;
  assert.deepEqual(
    leaders.map(({ wins, losses }) => `${wins}-${losses}`),
    ["1-1", "1-1"],
  );
  server.assertConsistent();
});
