import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, fold, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { ageGames } from "../support/tables.js";

const DAY = 24 * 60 * 60 * 1000;

const setVacation = (client, on) => client.call("PUT", "/me/vacation", { on });

/** The days until a time in the table's view, or NaN if it has none. */
async function daysUntil(client, id, fact) {
  const time = fold((await client.state(id)).events).find((one) => one.startsWith(fact));
  return Math.round((Number(time?.split(" ").at(-1)) - Date.now()) / DAY);
}

test("a vacation stops the clock at days a move, and no other", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { clock: { days: 3 } });
  const live = await white.create({ seats: ["me", "bot:random"], clock: { bank: 3600 } });
  const { body } = await setVacation(white, true);
  assert.deepEqual([body.on, Math.round((body.until - Date.now()) / DAY)], [true, 30]);
  assert.equal(await daysUntil(black, id, "Player@0 vacationUntil"), 30);
  assert.equal(await daysUntil(black, id, "Player@0 deadline"), 33);
  assert.equal(await daysUntil(white, live.id, "Player@0 deadline"), 0);
  assert.equal((await setVacation(white, true)).body.until, body.until);

  // A game that starts meanwhile is told by the sweep, which also runs at each start.
  const later = await white.create({ seats: ["me", "bot:random"], clock: { days: 1 } });
  await server.crashAndRestart();
  await eventually(async () => (await daysUntil(white, later.id, "Player@0 deadline")) === 31);

  assert.equal((await setVacation(white, false)).body.on, false);
  assert.equal(await daysUntil(black, id, "Player@0 deadline"), 3);
  assert.equal(await daysUntil(black, id, "Table@1 claimFrom"), 3);
  server.assertConsistent();
});

test("no time-out is claimed during a vacation, unless the time had run out before", async (t) => {
  const server = await Server.start(t);
  const away = await startGame(server, { clock: { days: 3 } });
  const late = await startGame(server, { clock: { days: 3 } });
  await setVacation(away.white, true);
  await ageGames(server, 5 * DAY);
  await setVacation(late.white, true);
  assertError(await away.black.command(away.id, "claim_timeout"), 409, "not_now");
  await late.black.command(late.id, "claim_timeout");
  assert.equal((await late.black.state(late.id)).ending, "timeout");

  // The opponent's own time goes on running.
  await away.play("a2W-a4W");
  assert.equal(await daysUntil(away.white, away.id, "Table@1 claimFrom"), 3);
  server.assertConsistent();
});

test("time that is both pause and vacation is given back once", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { clock: { days: 3 } });
  const both = async (command) => {
    for (const player of [white, black]) await player.command(id, command);
  };
  await both("offer_pause");
  await ageGames(server, 4 * DAY);
  await setVacation(white, true);
  await both("resume");
  assert.equal(await daysUntil(black, id, "Table@1 claimFrom"), 33);

  await both("offer_pause");
  await ageGames(server, 10 * DAY);
  await setVacation(white, false);
  await both("resume");
  for (const fact of ["Table@1 claimFrom", "Player@0 deadline"])
    assert.equal(await daysUntil(black, id, fact), 3);
  server.assertConsistent();
});
