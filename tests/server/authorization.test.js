// Authorization, on every route and command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { connectRaw, mjaiPort, requestHead, UPGRADE } from "../support/hosting.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { PASSWORD, register } from "../support/mail.js";
import { Server, sqlite } from "../support/parlor.js";

const FILE = "1. b4N b5B";
const RESET = { code: "none", password: PASSWORD };

/**
 * Each route, with the status for a stranger, for another player and for the owner's API token, and
 * a body. `{id}` names something of the owner's, and 400 means that only the body was refused.
 */
const ROUTES = [
  ["GET /rules", 200, 200, 200],
  ["GET /rules/{game}/tiles", 200, 200, 200],
  ["POST /tools/carcassonne_map", 200, 200, 200],
  ["POST /tools/mahjong_discards", 400, 400, 400],
  ["POST /tools/mahjong_score", 200, 200, 200],
  ["POST /tools/trid_position", 200, 200, 200],
  ["GET /me", 200, 200, 200],
  ["GET /me/games", 401, 200, 200],
  ["GET /me/levels/{game}", 401, 200, 200],
  ["GET /me/vacation", 401, 200, 200],
  ["PUT /me/vacation", 401, 200, 200, { on: false }],
  ["GET /push/key", 200, 200, 200],
  ["POST /me/push", 401, 400, 400],
  ["DELETE /me/push", 401, 200, 200],
  ["POST /guests", 400, 400, 400],
  ["POST /accounts", 400, 400, 403],
  ["POST /sessions", 401, 401, 401, { link: "none" }],
  ["POST /links", 401, 201, 403],
  ["PUT /me/password", 401, 403, 403, { password: PASSWORD, new_password: "over the bridge" }],
  ["POST /me/delete", 401, 403, 403, { password: PASSWORD }],
  ["GET /sessions", 401, 200, 403],
  ["DELETE /sessions/{id}", 401, 404, 403],
  ["DELETE /sessions/others", 401, 200, 403],
  ["GET /tokens", 401, 200, 403],
  ["POST /tokens", 401, 400, 403],
  ["DELETE /tokens/{id}", 401, 404, 403],
  ["PUT /me/email", 401, 400, 403],
  ["DELETE /me/email", 401, 200, 403],
  ["PUT /me/notices", 401, 400, 403],
  ["POST /email/confirm", 401, 401, 401, { code: "none" }],
  ["GET /notices/stop", 303, 303, 303],
  ["POST /notices/stop", 401, 401, 401],
  ["POST /resets", 400, 400, 400],
  ["POST /resets/redeem", 401, 401, 401, RESET],
  ["POST /games", 401, 400, 400],
  ["GET /games/{id}", 200, 200, 200],
  ["GET /games/{id}/prompt", 401, 200, 200],
  ["GET /games/{id}/stream", 400, 400, 400],
  ["POST /games/{id}/join", 401, 409, 200],
  ["POST /games/{id}/bots", 401, 403, 200],
  ["POST /games/{id}/rematch", 401, 403, 409],
  ["POST /games/{id}/actions", 401, 403, 200, { prompt: 1, action: "b4N" }],
  ["POST /games/{id}/commands", 401, 403, 200, { command: "offer_draw" }],
  ["GET /games/{id}/conditional-moves", 401, 403, 200],
  ["PUT /games/{id}/conditional-moves", 401, 403, 200, { move: 1, variations: [] }],
  ["GET /games/{id}/record", 200, 200, 200],
  ["GET /games/{id}/verify", 200, 200, 200],
  ["GET /games/{id}/history", 200, 200, 200],
  ["GET /games/{id}/review", 403, 403, 403],
  ["POST /games/{id}/review", 403, 403, 403],
  ["GET /games/{id}/ratings", 200, 200, 200],
  ["GET /games/{id}/chat", 200, 200, 200],
  ["POST /games/{id}/chat", 401, 201, 201, { text: "hello" }],
  ["GET /lobby", 200, 200, 200],
  ["GET /lobby/stream", 400, 400, 400],
  ["GET /lobby/chat", 200, 200, 200],
  ["POST /lobby/chat", 401, 201, 201, { text: "hello" }],
  ["GET /leaderboards/{game}", 200, 200, 200],
  ["GET /players/{player}", 200, 200, 200],
  ["GET /players/{player}/games", 200, 200, 200],
  ["POST /imports", 401, 200, 200, "1. c4N"],
  ["GET /imports", 401, 200, 200],
  ["DELETE /imports/{id}", 401, 200, 200],
  ["GET /me/names", 401, 200, 200],
  ["PUT /me/names", 401, 200, 200, { names: [] }],
  ["GET /me/seats/{id}", 401, 200, 200],
  ["GET /me/insights", 401, 400, 400],
  ["GET /me/mistakes", 401, 400, 400],
  ["GET /drills/next", 400, 400, 400],
  ["POST /drills/{id}", 404, 404, 404, { give_up: true }],
  ["POST /analysis", 200, 200, 200, { game: "trid", think_ms: 0 }],
  ["POST /openings", 200, 200, 200, { game: "trid" }],
  ["POST /studies/draft", 200, 200, 200, { text: FILE }],
  ["POST /studies", 401, 201, 201, { game: "trid" }],
  ["GET /studies", 401, 200, 200],
  ["GET /studies/{id}", 200, 200, 200],
  ["GET /studies/{id}/record", 200, 200, 200],
  ["PUT /studies/{id}", 401, 403, 200, { game: "trid", revision: 1 }],
  ["DELETE /studies/{id}", 401, 403, 200],
  ["POST /tournaments", 401, 400, 400],
  ["GET /tournaments", 401, 200, 200],
  ["GET /tournaments/{id}", 200, 200, 200],
  ["GET /tournaments/{id}/revision", 200, 200, 200],
  ["GET /tournaments/{id}/standings", 200, 200, 200],
  ["GET /tournaments/{id}/log", 200, 200, 200],
  ["PUT /tournaments/{id}/settings", 401, 403, 200],
  ["POST /tournaments/{id}/entrants", 401, 403, 201, { name: "Ann" }],
  ["POST /tournaments/{id}/sign-up", 401, 200, 200],
  ["DELETE /tournaments/{id}/entrants/{entrant}", 401, 403, 200],
  ["POST /tournaments/{id}/entrants/{entrant}/substitute", 401, 403, 201, { name: "Bob" }],
  ["POST /tournaments/{id}/penalties", 401, 403, 201, { entrant: 1, points: 1, reason: "late" }],
  ["DELETE /tournaments/{id}/penalties/{penalty}", 401, 403, 200],
  ["POST /tournaments/{id}/rounds", 401, 403, 201],
  ["PUT /tournaments/{id}/rounds/{round}", 401, 403, 422, { tables: [] }],
  ["POST /tournaments/{id}/rounds/{round}/start", 401, 403, 200],
  ["POST /tournaments/{id}/tables", 401, 403, 409, { entrants: [] }],
  ["DELETE /tournaments/{id}/tables/{table}", 401, 403, 409],
  ["PUT /tournaments/{id}/tables/{table}/result", 401, 403, 200, { forfeited: [0] }],
  ["POST /tournaments/{id}/tables/{table}/commands", 401, 403, 409, { command: "abort" }],
  ["POST /tournaments/{id}/tables/{table}/pad", 401, 422, 422],
  ["DELETE /tournaments/{id}/rounds/{round}", 401, 403, 409],
  ["POST /tournaments/{id}/finish", 401, 403, 200],
  ["POST /score-pads", 401, 400, 400],
  ["GET /score-pads/{id}", 200, 200, 200],
  ["PUT /score-pads/{id}/rounds/{number}", 200, 200, 200, { ending: "exhaustive" }],
  ["DELETE /score-pads/{id}/rounds/{number}", 200, 409, 409],
  ["POST /score-pads/{id}/confirm", 401, 409, 409, { seat: 0, scores: [] }],
  ["GET /admin/players", 401, 403, 403],
  ["POST /admin/players", 401, 403, 403, { names: ["Ann"] }],
  ["PUT /admin/players/{player}/name", 401, 403, 403, { name: "Ann" }],
  ["POST /admin/players/{player}/password", 401, 403, 403],
  ["PUT /admin/players/{player}/ban", 401, 403, 403, { banned: true }],
  ["DELETE /admin/messages/{message}", 401, 403, 403],
  ["GET /admin/games", 401, 403, 403],
  ["POST /admin/games/{id}/abort", 401, 403, 403],
  ["GET /admin/log", 401, 403, 403],
  ["DELETE /sessions/current", 401, 200, 200],
];

test("every route tells apart a stranger, a wrong token, another player and an API token", async (t) => {
  const server = await Server.start(t);
  const owner = await register(server, "otter");
  const made = (await owner.post("/tokens", { name: "bot" })).body;
  const { body } = await new Client(server).post("/accounts", {
    name: "newt",
    password: "in the reeds",
  });
  const callers = [null, body.token, made.token].map((token) => new Client(server, token));
  const { id } = await owner.create();
  await (await Client.guest(server, "heron")).post(`/games/${id}/join`);
  const ids = {
    games: id,
    sessions: (await owner.get("/sessions")).body.sessions[0].id,
    tokens: made.id,
    admin: id,
    me: id,
    studies: (await owner.post("/studies", { game: "trid" })).body.id,
    tournaments: (await owner.post("/tournaments", { name: "Cup", game: "trid", format: "swiss" }))
      .body.id,
    "score-pads": (await owner.post("/score-pads", { game: "mahjong", names: ["A", "B", "C"] }))
      .body.id,
    players: (await owner.get("/me")).body.player.id,
    imports: (await owner.post("/imports", FILE)).body.games[0].id,
  };

  const { paths } = (await owner.get("/openapi.json")).body;
  assert.deepEqual(
    ["GET /openapi.json", ...ROUTES.map(([route]) => route)].sort(),
    Object.entries(paths)
      .flatMap(([path, methods]) => Object.keys(methods).map((m) => `${m.toUpperCase()} ${path}`))
      .sort(),
  );

  // Each has a list of their own to take it off.
  await callers[1].call("DELETE", `/imports/${ids.imports}`);
  assert.equal((await owner.get("/imports")).body.games.length, 1);

  const found = [];
  for (const [route, , , , sent] of ROUTES) {
    const [method, pattern] = route.split(" ");
    const path = pattern
      .replace(/{id}|{player}/, ids[pattern.split("/")[1]])
      .replace("{game}", "carcassonne")
      .replace(/{\w+}/, "1");
    assertError(
      await new Client(server, "wrong").call(method, path, sent),
      401,
      "unauthorized",
      /token is unknown/,
    );
    if (method !== "GET") {
      const forged = { Cookie: `parlor_login=${owner.token}`, Origin: "http://elsewhere.example" };
      assertError(
        await callers[0].call(method, path, sent, forged),
        403,
        "forbidden",
        /another site/,
      );
    }
    const row = [route];
    for (const caller of callers) row.push((await caller.call(method, path, sent)).status);
    found.push(row);
  }
  assert.deepEqual(
    found.map(String),
    ROUTES.map((row) => String(row.slice(0, 4))),
  );
  assert.equal((await owner.get("/sessions")).status, 200);
});

test("a closed club shows its lobby, leaderboards and profiles only to members", async (t) => {
  const stranger = new Client(await Server.start(t, "--no-guests"));
  const routes = ROUTES.filter(([route]) => /^GET \/(lobby|leaderboards|players)/.test(route));
  assert.equal(routes.length, 6);
  for (const [route] of routes)
    assertError(await stranger.get(route.slice(4).replace(/{.*}/, "1")), 401, "unauthorized");
});

test("a WebSocket from another site is refused", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  for (const route of [`GET /games/${id}/stream`, "GET /lobby/stream"]) {
    for (const [Origin, status] of [
      ["http://parlor", 101],
      ["http://parlor:81", 403],
      ["http://parlor.example", 403],
      ["null", 403],
    ]) {
      const headers = { ...UPGRADE, Origin, Cookie: `parlor_login=${white.token}` };
      const socket = await connectRaw(t, server.port, requestHead(route, headers));
      assert.equal((await socket.waitForText(/^HTTP\/1.1 (\d+)/))[1], `${status}`, Origin);
    }
  }
});

test("every command of the line protocol and of mjai checks who sends it", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS, "--mjai-port", "0");
  const { id, white, black } = await startGame(server);
  const waiting = await white.create();
  const [stranger, visitor] = [await Line.open(t, server), await Line.logIn(t, server)];
  const before = sqlite(server.db, ".dump");

  for (const login of ["otter wrong", `otter ${black.token}`])
    assert.match((await stranger.ask(`LOGIN ${login}`))[0], /^ERROR: wrong name or password/);
  for (const command of ["CREATE GAME a", "LIST USERS", "LIST GAMES", `JOIN GAME ${id}`, "MSG hi"])
    assert.match((await stranger.ask(command))[0], /^ERROR: log in first/);
  assert.match((await visitor.ask(`JOIN GAME ${id}`))[0], /^ERROR/);

  const commands = ["START_GAME", "CANCEL", "RESIGN", "OFFER_DRAW", "ACCEPT_DRAW", "DECLINE_DRAW"];
  commands.push("READY", { "@action": "ACT", properties: { action: "b4N", prompt: "1" } });
  await visitor.askOk(`JOIN GAME ${id} -visitor`);
  for (const command of commands) visitor.send(command);
  const codes = () => visitor.events.filter((event) => event["@prop"] === "code");
  while (codes().length < commands.length) await visitor.next();
  assert.deepEqual(new Set(codes().map((event) => event["@nv"])), new Set(["forbidden"]));

  for (const [answer, cause] of [
    [{ type: "dahai", actor: 0, pai: "1m" }, /is a join/],
    [{ type: "join", room: waiting.id, token: "wrong" }, /token is unknown/],
    [{ type: "join", room: id, token: white.token }, /has started/],
  ]) {
    await (await connectRaw(t, await mjaiPort(server), `${JSON.stringify(answer)}\n`)).waitForText(
      cause,
    );
  }
  assert.equal(sqlite(server.db, ".dump"), before);

  await stranger.askOk(`LOGIN heron ${black.token}`);
  await stranger.askOk(`JOIN GAME ${id}`);
  stranger.send(commands.at(-1));
  await stranger.waitForFact(/^Error@\d+ code stale_prompt$/);
});
