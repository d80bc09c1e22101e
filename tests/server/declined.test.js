import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, fold, startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

test("a declined draw is told, whether by a command or by a move", async (t) => {
  const { id, white, black, play } = await startGame(await Server.start(t));
  await black.command(id, "offer_draw");
  await white.command(id, "decline_draw");
  await black.command(id, "offer_draw");
  await play("a2W-a4W");
  assert.deepEqual(
    fold((await black.state(id)).events).filter((fact) => /^Notice.* (kind|seat)/.test(fact)),
    [1, 2].flatMap((n) => [`Notice@${n} kind draw_declined`, `Notice@${n} seat 0`]),
  );
});

test("a declined rematch is listed for its host and can be offered again, but not to a deleted player", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  await white.command(id, "resign");
  const rematch = async (client) => (await client.post(`/games/${id}/rematch`)).body.id;
  const declined = async (client) =>
    (await client.get("/me/games")).body.declined.map(({ id, by }) => [id, by.name]);
  const first = await rematch(white);
  await black.command(first, "decline");
  assert.deepEqual([await declined(white), await declined(black)], [[[first, "heron"]], []]);

  const [second, same] = await Promise.all([rematch(white), rematch(black)]);
  assert.notEqual(second, first);
  assert.equal(same, second);
  assert.equal((await white.state(second)).status, "waiting");

  const other = await startGame(server);
  await other.black.post("/me/delete", {});
  const details = async () => (await other.white.get(`/games/${other.id}?details=true`)).body;
  await eventually(async () => (await details()).status === "finished");
  assert.equal((await details()).may_rematch, false);
  assertError(
    await other.white.post(`/games/${other.id}/rematch`),
    422,
    "bad_option",
    /no longer plays/,
  );
  server.assertConsistent();
});
