import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { Server, SQLITE_ONLY } from "../support/parlor.js";

const OTTER = { name: "Otter", password: "under the bridge" };

test("guests may share a name, and each token names its own player", async (t) => {
  const server = await Server.start(t);
  const one = await Client.guest(server, "otter");
  const other = await Client.guest(server, "otter");
  assert.notEqual(one.id, other.id);
  assert.deepEqual((await other.get("/me")).body.player, {
    id: other.id,
    name: "otter",
    account: false,
  });
  assert.equal((await new Client(server).get("/me")).body.player, null);
});

test("a name stays text, whatever it holds", async (t) => {
  const server = await Server.start(t);
  for (const name of [`'); DROP TABLE player;--`, '<b>"x"</b> \\', "Žofie 雀士 🀄", "{0} %s"]) {
    const guest = await Client.guest(server, name);
    const { id, seats } = await guest.create();
    assert.equal(seats[0].name, name);
    assert.deepEqual(server.column(`SELECT name FROM player WHERE id = ${guest.id}`), [name]);
    const tag = `[White "${name.replace(/["\\]/g, "\\$&")}"]`;
    assert.ok((await guest.get(`/games/${id}/record`)).text.includes(tag));
  }
});

test("a name must be one visible line of at most forty characters", async (t) => {
  const stranger = new Client(await Server.start(t));
  for (const name of [
    "",
    "  ",
    "\u200b",
    "\u3000",
    "a\nb",
    "a\u0000b",
    "a\u202eb",
    "雀".repeat(41),
  ]) {
    assertError(await stranger.post("/guests", { name }), 422, "bad_name");
  }
  assert.equal((await stranger.post("/guests", { name: "雀".repeat(40) })).status, 201);
  assertError(
    await stranger.post("/guests", { name: 7 }),
    400,
    "malformed",
    /"name" must be a string/,
  );
  assertError(await stranger.post("/guests", {}), 400, "malformed", /"name" is missing/);
});

test("an account logs in by its name in any case, and only with its password", async (t) => {
  const stranger = new Client(await Server.start(t));
  const made = await stranger.post("/accounts", OTTER);
  assert.equal(made.status, 201);
  const again = await stranger.post("/sessions", { ...OTTER, name: "oTTER" });
  assert.equal(again.status, 201);
  assert.deepEqual(again.body.player, made.body.player);
  assert.notEqual(again.body.token, made.body.token);

  assertError(
    await stranger.post("/sessions", { ...OTTER, password: "over the bridge" }),
    401,
    "unauthorized",
  );
  assertError(await stranger.post("/sessions", { ...OTTER, name: "nobody" }), 401, "unauthorized");
  assertError(
    await stranger.post("/accounts", { ...OTTER, name: "ＯＴＴＥＲ" }),
    409,
    "name_taken",
  );
  assertError(
    await stranger.post("/accounts", { name: "heron", password: "short" }),
    422,
    "bad_password",
  );
});

test("the database and the log hold no token or password", SQLITE_ONLY, async (t) => {
  const server = await Server.start(t);
  const { token } = (await new Client(server).post("/accounts", OTTER)).body;
  const { link } = (await new Client(server, token).post("/links")).body;
  assert.match(server.column("SELECT password_hash FROM player")[0], /^\$argon2id\$/);
  await server.stop("SIGTERM");
  const everything = readFileSync(server.db, "latin1") + server.output;
  assert.ok(everything.includes(OTTER.name));
  for (const secret of [token, link, OTTER.password]) assert.ok(!everything.includes(secret));
  assert.equal(statSync(server.db).mode & 0o077, 0);
});

test("the page's cookie is HttpOnly, lasts a year, and works only from this site", async (t) => {
  const server = await Server.start(t);
  const stranger = new Client(server);
  const [cookie] = (await stranger.post("/guests", { name: "otter" })).headers["set-cookie"];
  assert.match(cookie, /; Max-Age=31536000; HttpOnly; SameSite=Lax$/);

  const order = { game: "trid", seats: ["me", "open"] };
  const from = (Origin) => ({ Cookie: `other=1; ${cookie.split(";")[0]}`, Origin });
  const made = await stranger.post("/games", order, from(server.url));
  assert.equal(made.status, 201);
  assertError(await stranger.post("/games", order, from("http://other.example")), 403, "forbidden");
  await assert.rejects(stranger.stream(made.body.id, from("http://other.example")), /403/);
  assert.equal((await stranger.stream(made.body.id, from(server.url))).snapshot.seat, 0);

  const old = await stranger.get(`/games/${made.body.id}`, { Cookie: "parlor_login=old" });
  assert.deepEqual([old.status, old.body.seat], [200, null]);
});

test("a link signs a guest in on a second device, once", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const { link, url } = (await white.post("/links")).body;
  assert.equal(url, `${server.url}/link#${link}`);
  assertError(await new Client(server, link).get("/me"), 401, "unauthorized");
  assertError(
    await new Client(server).post("/sessions", { link: white.token }),
    401,
    "unauthorized",
  );

  const tries = await Promise.all(
    [1, 2, 3].map(() => new Client(server).post("/sessions", { link })),
  );
  assert.deepEqual(tries.map(({ status }) => status).sort(), [201, 401, 401]);
  const phone = new Client(server, tries.find(({ status }) => status === 201).body.token);
  assert.equal((await phone.act(id, 1, "b4N")).status, 200);
  assert.equal((await white.state(id)).seat, 0);
});

test("a guest who makes an account keeps their games, under the new name", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("b4N");
  const opponent = await black.stream(id);
  const { player } = (await white.post("/accounts", { ...OTTER, name: "River Otter" })).body;
  assert.deepEqual(player, { id: white.id, name: "River Otter", account: true });
  assert.equal((await opponent.next("update")).seats[0].name, "River Otter");
  assert.deepEqual((await white.get("/me")).body.player, player);

  const { token } = (await new Client(server).post("/sessions", { ...OTTER, name: "river otter" }))
    .body;
  assert.equal((await new Client(server, token).get("/me/games")).body.games[0].id, id);
  server.assertConsistent();
});

test("logging out ends the token, and the streams that it opened", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("b4N");
  const stream = await white.stream(id);
  assert.equal((await white.call("DELETE", "/sessions/current")).status, 200);
  assertError(await white.get("/me"), 401, "unauthorized");

  await black.act(id, 1, "b5B");
  await stream.closed();
  assert.deepEqual(
    stream.messages.map(({ type }) => type),
    ["snapshot", "error"],
  );
  await server.crashAndRestart();
  assertError(await white.get("/me"), 401, "unauthorized");
});

test("an address that tries logins without end is slowed, unless limits are off", async (t) => {
  for (const [flags, last] of [
    [[], 429],
    [["--no-rate-limit"], 401],
  ]) {
    const stranger = new Client(await Server.start(t, ...flags));
    const statuses = [];
    while (statuses.length < 400 && statuses.at(-1) !== 429) {
      statuses.push((await stranger.post("/sessions", OTTER)).status);
    }
    assert.ok(statuses.length > 200);
    assert.equal(statuses.at(-1), last);
  }
});
