// The real program under a system clock that jumps. The C++ tests cover the rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, fold, startGame } from "../support/client.js";
import { eventually, Server, WITH_FAKE_TIME } from "../support/parlor.js";
import { emptyDatabase, Postgres } from "../support/postgres.js";
import { FakeTime } from "../support/preload.js";
import { stopwatch } from "../support/wait.js";

const HOUR = 3600;

/** A server whose system clock begins this many seconds ahead of ours. */
function serverWithClock(t, ahead, db) {
  const time = new FakeTime({ systemClockOnly: true });
  time.setAhead(ahead);
  return Server.startWith(t, { db, time });
}

/** Neither clock of a ten-minute game has been charged much more than the test has taken. */
async function assertBanksKept(client, id, elapsed) {
  const banks = fold((await client.state(id)).events).filter((fact) => fact.includes(" bank "));
  assert.equal(banks.length, 2);
  for (const bank of banks) assert.ok(Number(bank.split(" ")[2]) > 590_000 - elapsed(), bank);
}

/** How many seconds the server's time is ahead of ours. */
async function leadOf(client) {
  return ((await client.get("/me/games")).body.now - Date.now()) / 1000;
}

function follows(client, ahead) {
  return eventually(async () => Math.abs((await leadOf(client)) - ahead) < 60);
}

test(
  "steps of the system's clock cost no time and refuse no request",
  WITH_FAKE_TIME,
  async (t) => {
    const server = await serverWithClock(t, HOUR);
    const elapsed = stopwatch();
    const { id, white, play } = await startGame(server, { clock: { bank: 600 } });
    const moves = ["b4N", "b5B", "c4N", "c5B"];
    for (const ahead of [0, 400 * 24 * HOUR, -HOUR, 0]) {
      assert.equal((await white.get("/lobby")).status, 200);
      server.time.setAhead(ahead);
      await follows(white, ahead);
      await play(moves.shift());
      for (const answer of [
        await white.get("/lobby"),
        await white.get(`/games/${id}/record`),
        await white.post(`/games/${id}/chat`, { text: "still here" }),
        await new Client(server).post("/guests", { name: "newt" }),
      ]) {
        assert.ok(answer.status < 300, answer.text);
      }
    }
    await assertBanksKept(white, id, elapsed);
    // A write that takes half a second adds an entry, which gives that time back.
    assert.ok(server.column("SELECT count(*) FROM journal")[0] < 40 + elapsed() / 500);
    server.assertConsistent();
  },
);

test("a clock runs out in real time after the system's was set back", WITH_FAKE_TIME, async (t) => {
  const server = await serverWithClock(t, 0);
  const { id, white } = await startGame(server, { clock: { bank: 3 } });
  server.time.setAhead(-HOUR);
  await eventually(async () => (await white.state(id)).ending === "timeout");
});

test(
  "servers that share a database keep one time, whatever their clocks",
  WITH_FAKE_TIME,
  async (t) => {
    const db = emptyDatabase((await Postgres.create()).address);
    const first = await Server.startWith(t, { db });
    const elapsed = stopwatch();
    const { id, white, black } = await startGame(first, { clock: { bank: 600 } });
    await eventually(() => first.column("SELECT count(*) FROM server")[0] === 1);
    const second = await serverWithClock(t, HOUR, db);
    const far = new Client(second, black.token);
    await follows(far, 0);

    await white.act(id, 1, "b4N");
    assert.equal((await far.act(id, 1, "b5B")).status, 200);
    await assertBanksKept(white, id, elapsed);
  },
);
