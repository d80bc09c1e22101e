import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { assertError, Client } from "../support/client.js";
import { parlor, Server, verify } from "../support/parlor.js";

test("a challenge is kept for its account, who may take it or decline", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const stranger = await Client.guest(server, "Heron");
  const account = { name: "Heron", password: "long enough" };
  const heron = new Client(
    server,
    (await new Client(server).post("/accounts", account)).body.token,
  );
  const order = { game: "trid", seats: ["me", "player:ＨＥＲＯＮ"] };

  const first = await host.create(order);
  assert.equal(first.seats[1].invited.name, "Heron");
  assertError(await stranger.post(`/games/${first.id}/join`), 409, "table_full", /kept/);
  assert.equal((await heron.get("/me/games")).body.games[0].invited, true);
  assert.equal((await heron.post(`/games/${first.id}/join`)).body.status, "playing");

  const second = await host.create(order);
  const stream = await host.stream(second.id);
  await heron.command(second.id, "decline");
  const { status, ending } = await stream.next("update");
  assert.deepEqual([status, ending], ["aborted", "declined"]);

  assertError(await heron.post("/games", order), 422, "bad_option", /one seat/);
  order.seats[1] = "player:nobody";
  assertError(await host.post("/games", order), 422, "bad_option", /no account has the name/);
  server.assertConsistent();
});

test("empty seats are filled with bots by those at the table alone", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const { id } = await host.create({ game: "carcassonne", seats: ["me", "open", "open"] });
  const fill = (client, body) => client.post(`/games/${id}/bots`, body);
  assertError(await fill(await Client.guest(server, "newt")), 403, "forbidden");
  assertError(await fill(host, { bot: "wizard" }), 422, "bad_option", /no bot "wizard"/);
  const { status, seats } = (await fill(host, { bot: "easy" })).body;
  assert.deepEqual([status, ...seats.map(({ bot }) => bot)], ["playing", null, "easy", "easy"]);
});

test("a deal's hash is published first, and verify checks the record against it", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const { id, deal } = await host.create({ game: "carcassonne", seats: ["host", "bot:random"] });
  assert.deepEqual(Object.keys(deal), ["commitment"]);
  await host.post(`/games/${id}/join`, { contribution: "mine" });
  const stream = await host.stream(id);
  assertError(await host.get(`/games/${id}/verify`), 403, "forbidden");
  await host.command(id, "resign");

  const { secret, contributions } = (await stream.next("update")).deal;
  assert.equal(createHash("sha256").update(secret).digest("hex"), deal.commitment);
  assert.deepEqual(contributions, ["mine"]);
  assert.deepEqual((await host.get(`/games/${id}/verify`)).body, { ok: true });
  const record = (await host.get(`/games/${id}/record`)).text;
  assert.equal(parlor(["verify", "-"], record).status, 0);
  const forged = parlor(["verify", "-"], record.replace(secret, "another"));
  assert.equal(forged.status, 1);
  assert.match(forged.stderr, /commitment/);

  const { commitment, dealt_after, ...rest } = verify(record);
  assert.deepEqual([commitment, rest.contributions, dealt_after], [deal.commitment, ["mine"], 0]);
  const withTags = (tags) => verify(record.replace("[Secret", `${tags}\n[Secret`)).error;
  assert.match(withTags('[Option "deck=CAAB"]'), /arranges the deal/);
  assert.match(withTags('[Contribution "a"]\n[Contribution "b"]'), /more contributions/);
  const late = `[Game "carcassonne"]\n[Secret "rigged"]\n[Commitment "${commitment}"]\n
    draw "reshuffle ${secret} mine"`;
  assert.match(parlor(["verify", "-"], late).stdout, /only after action 1,/);
});
