import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MATING_GAME, startGame } from "../support/client.js";
import {
  eventually,
  PARLOR,
  parlor,
  Server,
  sqlite,
  tempFolder,
  verify,
} from "../support/parlor.js";

test("export prints the server's record beside a live server, and it verifies", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { options: { queen_pawns: true } });
  await play("b4N", "b5B", "b4N-d6N");
  await white.command(id, "offer_draw");
  await black.command(id, "resign");

  const { status, stdout } = parlor(["export", "--db", server.db, id]);
  assert.equal(status, 0);
  assert.equal(stdout, (await white.get(`/games/${id}/record?format=parlor`)).text);
  assert.match(stdout, /\[White "otter"\]\n\[Black "heron"\]\n.*\[Option "queen_pawns=true"\]/s);
  assert.match(stdout, /\n2\. b4N-d6N 0:offer_draw 1:resign\n1-0\n$/);
  const { ok, scores, ending } = verify(stdout);
  assert.deepEqual([ok, scores, ending], [true, [1, 0], "resignation"]);

  const unknown = parlor(["export", "--db", server.db, "nowhere"]);
  assert.equal(unknown.status, 2);
  assert.match(unknown.stderr, /no game "nowhere"/);
});

test("check and export do not make a database that is not there", () => {
  const db = join(tempFolder(), "typo.db");
  for (const command of [["check"], ["export", "anything"]]) {
    const { status, stderr } = parlor([...command, "--db", db]);
    assert.deepEqual([status, stderr], [2, `parlor: ${db}: there is no such database\n`]);
  }
  assert.ok(!existsSync(db));
});

test("check finds every kind of damage, and names the game and the cause", async (t) => {
  const server = await Server.start(t);
  const { id, play } = await startGame(server);
  await play(...MATING_GAME);
  await (await startGame(server)).play("b4N");
  assert.deepEqual(parlor(["check", "--db", server.db]), {
    status: 0,
    stdout: "2 games checked, 0 faulty\n",
    stderr: "",
  });

  const pawn = "game_id = 1 AND position_notation = 'b2W'";
  const third = "game_id = 1 AND sequence = 3";
  for (const [damage, cause] of [
    [
      `UPDATE current_piece_position SET position_notation = 'b3W' WHERE ${pawn}`,
      /white pawn b2W is stored as a pawn on "b3W"/,
    ],
    [`UPDATE current_piece_position SET piece_type_id = 5 WHERE ${pawn}`, /stored as a queen/],
    [`UPDATE current_piece_position SET board_id = 2 WHERE ${pawn}`, /board N/],
    [
      "DELETE FROM current_piece_position WHERE game_id = 1 AND position_notation IS NULL",
      /no row/,
    ],
    [
      "INSERT INTO current_piece_position VALUES (1, 9999, 1, 1, 'c4W')",
      /rows that belong to nothing/,
    ],
    [
      "UPDATE current_board_position SET position_notation = 'QL2' WHERE position_notation = 'QL3'",
      /board WQL/,
    ],
    ["UPDATE game SET number_of_moves = 15 WHERE id = 1", /after 15 moves/],
    ["UPDATE game SET status = 'playing' WHERE id = 1", /stored as playing/],
    ["UPDATE game SET options = 'junk' WHERE id = 1", /options/],
    ["UPDATE game SET kind = 'go' WHERE id = 1", /does not play "go"/],
    ["UPDATE seat SET points_won = 1 WHERE game_id = 1", /seat 0 .*points 1/],
    ["UPDATE seat SET result_id = 2 WHERE game_id = 1", /"draw"/],
    ["UPDATE seat SET to_move = TRUE WHERE game_id = 1", /\(to move/],
    ["DELETE FROM seat WHERE game_id = 1 AND seat = 1", /rows missing/],
    [
      `UPDATE journal SET moves = json_set(moves, '$[0][3]', 'a2W-a5N') WHERE ${third}`,
      /entry 3 .*a pawn moves one cell/,
    ],
    [
      `UPDATE journal SET moves = json_set(moves, '$[0][2]', 1) WHERE ${third}`,
      /entry 3 .*not play out as stored/,
    ],
    ...["NULL", "'junk'", "'[]'", "'[[0]]'", "'[[0,9999,1]]'"].map((moves) => [
      `UPDATE journal SET moves = ${moves} WHERE ${third}`,
      /moves from entry 3 are damaged/,
    ]),
    ["DELETE FROM journal WHERE game_id = 1 AND sequence = 5", /lacks entry 5/],
    ["DELETE FROM journal WHERE game_id = 1 AND sequence = 18", /journal gives playing after 15/],
    ["INSERT INTO scoring VALUES (1, 1, 6, 4, 0, 9, 'luck', '')", /entry 6/],
  ]) {
    const copy = join(tempFolder(), "copy.db");
    sqlite(server.db, `.backup '${copy}'`);
    sqlite(copy, damage);
    const { status, stdout, stderr } = parlor(["check", "--db", copy]);
    assert.deepEqual([status, stdout], [1, "2 games checked, 1 faulty\n"], damage);
    assert.ok(stderr.includes(`game ${id}: `));
    assert.match(stderr, cause);
  }
});

test("check looks at each of many games once, and reports them in order", () => {
  const db = join(tempFolder(), "arena.db");
  const match = "carcassonne --bot random --bot random --games 70 --option max_tiles=2 --json";
  const { ids } = JSON.parse(parlor(["arena", ...match.split(" "), "--db", db]).stdout);
  sqlite(db, "UPDATE game SET number_of_moves = 99");

  const { status, stdout, stderr } = parlor(["check", "--db", db]);
  assert.deepEqual([status, stdout], [1, "70 games checked, 70 faulty\n"]);
  assert.deepEqual(stderr.match(/(?<=: game )\w+/g), ids);
});

test("check does not call a game faulty when the database fails", () => {
  const db = join(tempFolder(), "parlor.db");
  assert.equal(parlor(["import", "--db", db, "-"], "1. b4N").status, 0);
  sqlite(db, "ALTER TABLE scoring RENAME TO elsewhere");

  const { status, stdout, stderr } = parlor(["check", "--db", db]);
  assert.deepEqual([status, stdout], [1, "0 games checked, 0 faulty, 1 not read\n"]);
  assert.match(stderr, /no such table: scoring/);
});

test("an interrupted backup leaves nothing, and the next clears up after a killed one", async (t) => {
  const db = join(tempFolder(), "parlor.db");
  assert.equal(parlor(["import", "--db", db, "-"], "1. b4N").status, 0);
  sqlite(db, "CREATE TABLE ballast AS SELECT zeroblob(1000000) FROM generate_series(1, 60)");
  const folder = tempFolder();
  const partials = () => readdirSync(folder).filter((name) => name.includes(".partial-"));

  /** Starts a backup and suspends it halfway. The result sends it a signal and awaits its end. */
  async function beginBackup(name) {
    const target = join(folder, name);
    const sizeOf = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0;
    const own = () => partials().filter((file) => file.startsWith(name));
    const written = () => Math.max(0, ...own().map(sizeOf));
    return eventually(async () => {
      const backup = spawn(PARLOR, ["backup", "--db", db, target]);
      t.after(() => backup.kill("SIGKILL"));
      const ended = once(backup, "close");
      const state = () => /\) (\w)/.exec(readFileSync(`/proc/${backup.pid}/stat`, "utf8"))[1];
      // These loops do not pause, because the whole backup takes a tenth of a second.
      while (written() === 0 && state() !== "Z");
      backup.kill("SIGSTOP");
      while (!"TZ".includes(state()));
      const resume = (signal) => backup.kill(signal) && backup.kill("SIGCONT") && ended;
      if (written() > 0 && written() < statSync(db).size / 2) return resume;
      // On a busy machine the signal can come too late, and then this backup is of no use.
      assert.deepEqual(await resume("SIGCONT"), [0, null]);
      rmSync(target);
    }, "a backup that is suspended halfway");
  }

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    assert.deepEqual(await (await beginBackup("monday.db"))(signal), [null, signal]);
    assert.deepEqual(readdirSync(folder), []);
  }

  await (await beginBackup("tuesday.db"))("SIGKILL");
  assert.notDeepEqual(partials(), []);
  const goOn = await beginBackup("wednesday.db");
  writeFileSync(join(folder, "notes.partial-backup"), "");
  assert.equal(parlor(["backup", "--db", db, join(folder, "thursday.db")]).status, 0);
  assert.deepEqual(await goOn("SIGCONT"), [0, null]);
  assert.deepEqual(readdirSync(folder), ["notes.partial-backup", "thursday.db", "wednesday.db"]);
});
