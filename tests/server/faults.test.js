import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { audit } from "../../bench/server/crash/audit.js";
import { playAndKill } from "../../bench/server/crash/kills.js";
import { assertError, Client, fold, startGame } from "../support/client.js";
import { eventually, Server, sqlite, tempFolder } from "../support/parlor.js";

test("kills under mixed load lose nothing that was acknowledged or shown, and a loss would be found", async () => {
  const db = join(tempFolder(), "parlor.db");
  const { tables, counts } = await playAndKill({ db, kills: 3, seed: 1 });
  const { faults, found } = await audit(db, tables);
  assert.deepEqual(faults, []);
  assert.ok(counts.acknowledged > 0 && found.events_shown > 0 && found.chat > 0);

  // Each game loses its last move by a guest, with all that came after.
  sqlite(
    db,
    `CREATE TEMP TABLE cut AS SELECT game_id, max(sequence) AS sequence
       FROM journal JOIN player p ON p.id = player_id
       WHERE moves IS NOT NULL AND agent IS NULL AND p.bot IS NULL GROUP BY game_id;
     DELETE FROM journal WHERE sequence >= (SELECT sequence FROM cut WHERE game_id = journal.game_id);
     INSERT INTO chat (game_id, player_id, by_spectator, sent_at, message)
       SELECT game_id, player_id, by_spectator, sent_at, message FROM chat`,
  );
  const damage = (await audit(db, tables)).faults.join("\n");
  for (const fault of [/check fails/, /was acknowledged to seat/, /was shown to/, /stored twice/])
    assert.match(damage, fault);
});

/** No write to any file succeeds, until the result is called. */
function fillDisk(server) {
  const limit = (bytes) =>
    execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
  limit(0);
  return () => limit("unlimited");
}

for (const [trouble, begin] of [
  ["a full disk", fillDisk],
  ["a locked database", (server) => server.lockDatabase()],
]) {
  test(`with ${trouble} writes get 503 and show nothing, reads go on, and then all is well`, async (t) => {
    const server = await Server.start(t);
    const { id, white, black, play } = await startGame(server);
    const quiet = await startGame(server);
    await play("b4N", "b5B");
    const [mover, opponent] = [await white.stream(id), await black.stream(id)];
    const stored = () =>
      server.sql(`SELECT (SELECT count(*) FROM move) AS moves, (SELECT count(*) FROM chat) AS chat,
        (SELECT count(*) FROM game) AS games, (SELECT count(*) FROM player) AS players`);
    const before = stored();

    const end = await begin(server);
    try {
      mover.send({ prompt: 2, action: "c4N" });
      const refusals = Promise.all([
        white.post(`/games/${id}/chat`, { text: "Still there?" }),
        white.post("/games", { game: "mahjong", seats: ["me", "open", "open"] }),
        new Client(server).post("/guests", { name: "newt" }),
      ]);
      for (const path of [`/games/${quiet.id}`, "/me/games", "/lobby", `/players/${white.id}`])
        assert.equal((await quiet.white.get(path)).status, 200, path);
      for (const refusal of await refusals) assertError(refusal, 503, "unavailable");
      const { prompt, code } = await mover.next("error");
      assert.deepEqual([prompt, code], [2, "unavailable"]);
      assert.deepEqual(fold((await black.state(id)).events), fold(opponent.snapshot.events));
      const told = [...mover.messages, ...opponent.messages].map(({ type }) => type);
      for (const type of ["ok", "update", "chat"]) assert.ok(!told.includes(type), type);
    } finally {
      await end();
    }
    assert.deepEqual(stored(), before);

    mover.send({ prompt: 2, action: "c4N" });
    await mover.next("ok");
    assert.equal((await opponent.next("update")).prompt.id, 2);
    assert.equal((await white.post(`/games/${id}/chat`, { text: "Back" })).status, 201);
    await server.crashAndRestart();
    const moves = server.moves();
    assert.deepEqual(moves, ["b2W-b4N", "b7B-b5B", "c2W-c4N"]);
    server.assertConsistent();
  });
}

test("bots that met a full disk play on by themselves", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  await host.create({ game: "carcassonne", seats: ["bot:random", "bot:random"] });
  const logged = server.output.length;
  const free = fillDisk(server);
  await eventually(() => /disk/.test(server.output.slice(logged))).finally(free);
  const count = () => server.column("SELECT count(*) FROM move")[0];
  const stuck = count();
  await eventually(() => count() > stuck);
  server.assertConsistent();
});
