// What happens to a SQLite file, and beside it, while a server has it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { PASSWORD, register } from "../support/mail.js";
import { eventually, PARLOR, parlor, Server, sqlite, tempFolder } from "../support/parlor.js";
import { playUntil } from "../support/tables.js";

const besideDatabase = (db) => readdirSync(dirname(db)).map((name) => join(dirname(db), name));
const rescued = (db) => besideDatabase(db).find((file) => file.includes(".rescued-"));

function assertHasMoves(db, count) {
  assert.equal(sqlite(db, "PRAGMA integrity_check; SELECT count(*) FROM move"), `ok\n${count}\n`);
  assert.equal(parlor(["check", "--db", db]).status, 0);
}

const COPIERS = {
  "a backup": (server, copy) => parlor(["backup", "--db", server.db, copy]),
  "sqlite3's .backup": (server, copy) => sqlite(server.db, `.backup '${copy}'`),
  "a copy of the stopped server's file": async (server, copy) => {
    await server.stop("SIGTERM");
    copyFileSync(server.db, copy);
    await server.launch();
  },
};

/** A game of four moves, and a copy of the database from when it had two. */
async function clubWithCopy(t, copier = COPIERS["a backup"]) {
  const server = await Server.start(t);
  const game = await startGame(server);
  await game.play("b4N", "b5B");
  const copy = join(tempFolder(), "copy.db");
  await copier(server, copy);
  await game.play("c4N", "c5B");
  await startGame(server);
  return { server, copy, ...game };
}

async function assertRefusesMoves({ server, id, white }, cause) {
  assertError(await white.act(id, 3, "a4W"), 503, "unavailable");
  assertError(await white.get("//healthz"), 503, "unavailable");
  await eventually(() => cause.test(server.output), `${cause} in the log`);
}

const moveAway = (path) => renameSync(path, `${path}.moved`);

for (const [what, displace, survivingFile, cause] of [
  ["the file is removed", rmSync, rescued, /db has been removed/],
  ["the file is moved", moveAway, (db) => `${db}.moved`, /db has been removed or moved/],
  [
    "its folder is moved",
    (db) => moveAway(dirname(db)),
    (db) => `${dirname(db)}.moved/parlor.db`,
    /db has been removed or moved/,
  ],
  ["its log is removed", (db) => rmSync(`${db}-wal`), (db) => db, /-wal has been removed/],
  ["its log's index is removed", (db) => rmSync(`${db}-shm`), (db) => db, /-shm has been removed/],
]) {
  test(`once ${what} no move is acknowledged, and the earlier ones survive a crash`, async (t) => {
    const club = await clubWithCopy(t);
    displace(club.server.db);
    await assertRefusesMoves(club, cause);
    await club.server.stop("SIGKILL");
    assertHasMoves(survivingFile(club.server.db), 4);
  });
}

for (const [source, copier] of Object.entries(COPIERS)) {
  for (const [how, restore] of [
    ["moved", renameSync],
    ["copied", copyFileSync],
  ]) {
    test(`${source} that is ${how} over a running server's file stays as it is`, async (t) => {
      const club = await clubWithCopy(t, copier);
      const { server, copy } = club;
      const bytes = readFileSync(copy);
      restore(copy, server.db);
      await assertRefusesMoves(club, /db has been (replaced|overwritten)/);
      assert.equal(await server.stop("SIGTERM"), 0);
      assert.ok(readFileSync(server.db).equals(bytes));
      assert.ok(!existsSync(`${server.db}-wal`) && !existsSync(`${server.db}-shm`));
      await server.launch();
      assertHasMoves(server.db, 2);
      if (how === "moved") assertHasMoves(rescued(server.db), 4);
    });
  }

  test(`${source} that is restored after a crash does not get the old log`, async (t) => {
    const { server, copy, play } = await clubWithCopy(t, copier);
    await server.stop("SIGKILL");
    copyFileSync(copy, server.db);
    await server.launch();
    assert.match(server.output, /-wal was written for another file/);
    assertHasMoves(server.db, 2);
    await play("c4N");
  });
}

test("an idle server notices too, and one that is stopped at once still saves its moves", async (t) => {
  for (const waits of [true, false]) {
    const { server } = await clubWithCopy(t);
    renameSync(server.db, `${server.db}.moved`);
    if (waits) await eventually(() => /has been removed or moved/.test(server.output));
    await server.stop(waits ? "SIGKILL" : "SIGTERM");
    assertHasMoves(`${server.db}.moved`, 4);
  }
});

test("a command that writes stops too once its file is gone", async (t) => {
  const db = join(tempFolder(), "parlor.db");
  assert.equal(parlor(["import", "--db", db, "-"], "1. b4N").status, 0);
  const names = Array.from({ length: 5000 }, (_, n) => `pupil ${n}\n`).join("");
  const enrol = spawn(PARLOR, ["enrol", "--db", db, "-"]);
  t.after(() => enrol.kill("SIGKILL"));
  const [said, ended] = [enrol.stderr.toArray(), once(enrol, "close")];
  enrol.stdout.resume();
  enrol.stdin.end(names);
  await eventually(() => sqlite(db, "SELECT 1 FROM player WHERE name LIKE 'pupil%'"));
  renameSync(db, `${db}.moved`);
  assert.notEqual((await ended)[0], 0);
  assert.match((await said).join(""), /has been removed or moved/);
  assert.ok(!existsSync(db));
  assertHasMoves(`${db}.moved`, 1);
});

test("what other programs may do to the file is not mistaken for its loss", async (t) => {
  const link = join(tempFolder(), "link.db");
  const { server, play } = await clubWithCopy(t);
  await server.stop("SIGTERM");
  symlinkSync(server.db, link);
  server.db = link;
  await server.launch();
  utimesSync(link, 1, 1);
  await play("a2W-a4W");
  assert.equal(parlor(["import", "--db", link, "-"], "1. b4N").status, 0);
  sqlite(link, "CREATE TABLE mine AS SELECT zeroblob(99999); PRAGMA wal_checkpoint(TRUNCATE)");
  await play("a7B-a5B");
  sqlite(link, "DROP TABLE mine; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  await play("d2W-d4W");
  await server.crashAndRestart();
  assertHasMoves(link, 8);
  assert.doesNotMatch(server.output, /has been|set aside/);
});

test("a reader that makes the log grow is reported, and the log shrinks after it", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const endReader = await server.holdTransaction("BEGIN");
  sqlite(server.db, "CREATE TABLE ballast AS SELECT zeroblob(40000000)");
  await play("b4N");
  await eventually(() => /-wal has grown to \d+ MiB/.test(server.output));
  await play("b5B");
  await endReader();
  // One commit copies the log and the next shortens it, but the server's own reads can delay both.
  const hasShrunk = () => statSync(`${server.db}-wal`).size <= 2 ** 25;
  await playUntil([white, black], id, hasShrunk, (actions) => actions[0]);
  await eventually(() => /has finished/.test(server.output));
  assert.equal(server.output.split("has finished")[0].match(/has grown/g).length, 1);
});

test("a deleted name leaves every file, also if a reader was in the way", async (t) => {
  const server = await Server.start(t);
  const holders = (name) =>
    besideDatabase(server.db).filter((file) => readFileSync(file).includes(name));
  async function playAndLeave(name) {
    const leaver = await register(server, name);
    const { id } = await leaver.create();
    await (await Client.guest(server, "heron")).post(`/games/${id}/join`);
    await leaver.act(id, 1, "b4N");
    await leaver.post(`/games/${id}/chat`, { text: `I am ${name}` });
    assert.notDeepEqual(holders(name), []);
    assert.equal((await leaver.post("/me/delete", { password: PASSWORD })).status, 200);
  }
  await playAndLeave("lutra lutra");
  await eventually(() => holders("lutra lutra").length === 0);

  const endReader = await server.holdTransaction("BEGIN");
  await playAndLeave("mustela nivalis");
  await endReader();
  await eventually(() => holders("mustela nivalis").length === 0);
  await eventually(() => server.column("SELECT 1 FROM game WHERE end_time IS NULL").length === 0);
  assert.deepEqual([...holders("lutra lutra"), ...holders("mustela nivalis")], []);
});
