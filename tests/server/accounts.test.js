import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client } from "../support/client.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { logIn, MailServer, PASSWORD, register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";

const FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0";

async function apiToken(client, name) {
  const { body } = await client.post("/tokens", { name });
  return Object.assign(new Client(client.server, body.token), { id: body.id });
}

const isIn = async (client) => (await client.get("/me")).status === 200;

test("a new password needs the old, and ends the other logins and links", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const desk = await register(server, "otter");
  const phone = await logIn(server, "otter");
  const program = await apiToken(desk, "bot");
  const { link } = (await phone.post("/links")).body;
  const line = await Line.open(t, server);
  await line.askOk(`LOGIN otter ${PASSWORD}`);

  const change = (password, new_password) =>
    desk.call("PUT", "/me/password", { password, new_password });
  assertError(await change("a guess", "over the weir"), 403, "forbidden", /wrong password/);
  assertError(await change(PASSWORD, "short"), 422, "bad_password");
  assert.equal(await isIn(phone), true);

  assert.equal((await change(PASSWORD, "over the weir")).status, 200);
  assert.deepEqual(await Promise.all([desk, phone, program].map(isIn)), [true, false, true]);
  assert.equal(await line.next(), "ERROR: this login has ended");
  const stranger = new Client(server);
  for (const old of [{ link }, { name: "otter", password: PASSWORD }]) {
    assertError(await stranger.post("/sessions", old), 401, "unauthorized");
  }
  await logIn(server, "otter", "over the weir");
});

test("a player sees their logins, and ends one or all the others with their streams", async (t) => {
  const server = await Server.start(t);
  const desk = await register(server, "otter");
  const credentials = { name: "otter", password: PASSWORD };
  const { body } = await new Client(server).post("/sessions", credentials, {
    "User-Agent": FIREFOX,
  });
  const phone = new Client(server, body.token);
  const tablet = await logIn(server, "otter");
  const { sessions } = (await desk.get("/sessions")).body;
  assert.deepEqual(
    sessions.map(({ device, current }) => [device, current]),
    [
      [null, false],
      ["Firefox on Android", false],
      [null, true],
    ],
  );

  const { id } = await desk.create({ seats: ["open", "me"] });
  const heron = await register(server, "heron");
  await heron.post(`/games/${id}/join`);
  const [ended, kept] = [await phone.stream(id), await desk.stream(id)];
  const waiting = tablet.get(`/games/${id}/prompt?wait=300`);
  assertError(await heron.call("DELETE", `/sessions/${sessions[1].id}`), 404, "not_found");
  await desk.call("DELETE", `/sessions/${sessions[1].id}`);
  await ended.assertAlreadyEnded();
  assert.deepEqual(await Promise.all([desk, phone, tablet].map(isIn)), [true, false, true]);

  await desk.call("DELETE", "/sessions/others");
  assert.deepEqual(await Promise.all([desk, tablet].map(isIn)), [true, false]);
  await heron.act(id, 1, "b4N");
  assertError(await waiting, 401, "unauthorized");
  assert.ok((await kept.next("update")).prompt);
});

test("an API token plays until it is revoked, and cannot make further credentials", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const program = await apiToken(otter, "雀 bot");
  const listed = async () => (await otter.get("/tokens")).body.tokens;
  assert.deepEqual(
    (await listed()).map(({ id, name, used_at, token }) => [id, name, used_at, token]),
    [[program.id, "雀 bot", null, undefined]],
  );

  const { id } = await program.create({ seats: ["me", "bot:random"] });
  assert.equal((await otter.state(id)).seat, 0);
  await eventually(async () => (await listed())[0].used_at);
  for (const route of ["/tokens", "/links", "/accounts", "/me/delete"]) {
    const refused = await program.post(route, { name: "otter", password: PASSWORD });
    assertError(refused, 403, "forbidden", /API token/);
  }

  const stream = await program.stream(id);
  assert.equal((await otter.call("DELETE", `/tokens/${program.id}`)).status, 200);
  await stream.closed();
  assert.equal(await isIn(program), false);
  assert.deepEqual(await listed(), []);

  for (let made = 0; made < 20; made++) await apiToken(otter, `bot ${made}`);
  assertError(await otter.post("/tokens", { name: "one more" }), 409, "not_now", /revoke one/);
});

test("a deleted account leaves its games, and nothing that names it", async (t) => {
  const smtp = await MailServer.start(t);
  const server = await smtp.serve(t);
  const otter = await register(server, "Lutra");
  await smtp.confirm(otter, "lutra@example.org");
  const program = await apiToken(otter, "lutra's bot");
  const heron = await Client.guest(server, "heron");
  const playing = (await heron.create()).id;
  const waiting = (await heron.create({ game: "carcassonne", seats: ["me", "open", "open"] })).id;
  for (const id of [playing, waiting]) await otter.post(`/games/${id}/join`);
  const hosted = (await otter.create({ seats: ["open", "open"] })).id;
  await heron.act(playing, 1, "b4N");
  const [own, opponent] = [await otter.stream(playing), await heron.stream(playing)];

  assertError(await otter.post("/me/delete", { password: "a guess" }), 403, "forbidden");
  assert.equal((await otter.post("/me/delete", { password: PASSWORD })).status, 200);
  await own.closed();
  assert.deepEqual(await Promise.all([otter, program].map(isIn)), [false, false]);
  assert.equal((await opponent.next("update")).seats[1].name, "Former player");
  const { results } = await eventually(() => opponent.messages.find((message) => message.results));
  assert.equal(results[0].result, "win");
  assert.equal((await heron.state(waiting)).seats[1].name, null);
  await eventually(async () => (await heron.state(hosted)).status === "aborted");
  assertError(await heron.post(`/games/${playing}/rematch`), 422, "bad_option", /no longer/);
  assert.match((await heron.get(`/games/${playing}/record`)).text, /Former player/);
  assert.doesNotMatch(server.dump(), /lutra|argon/i);
  server.assertConsistent();

  assert.notEqual((await register(server, "Lutra")).id, otter.id);
  assert.equal((await heron.post("/me/delete")).status, 200);
  assert.equal(await isIn(heron), false);
});
