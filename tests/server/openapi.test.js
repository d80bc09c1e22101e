// Validates real responses against the OpenAPI document. A C++ test compares the lists of routes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, MATING_GAME, startGame } from "../support/client.js";
import { logIn, MailServer, PASSWORD, register } from "../support/mail.js";
import { OpenApi } from "../support/openapi.js";
import { eventually, parlor, Server } from "../support/parlor.js";
import { PushService } from "../support/push.js";
import { MJLOG } from "../support/samples.js";
import { mated, reviewedInsights } from "../support/study.js";
import { Event } from "../support/tournaments.js";

async function documentOf(server) {
  return new OpenApi((await new Client(server).get("/openapi.json")).body);
}

/** Until the test ends, every call of every client is validated against the document. */
async function checkCalls(t, server) {
  const api = await documentOf(server);
  const { call } = Client.prototype;
  t.mock.method(Client.prototype, "call", async function (method, path, body, headers) {
    const answer = await call.call(this, method, path, body, headers);
    api.check(method, path, body, answer);
    return answer;
  });
  return api;
}

/** The body of a request that must succeed. */
async function ask(client, request, sent) {
  const { status, body, text } = await client.call(...request.split(" "), sent);
  assert.ok(status < 400, `${request}: ${text}`);
  return body;
}

async function useAnAccount(server, smtp) {
  const guest = await Client.guest(server, "newt");
  await ask(guest, "GET /me");
  await ask(guest, "POST /me/delete");
  await ask(new Client(server), "GET /me");

  const vole = await register(server, "vole");
  const { link } = await ask(vole, "POST /links");
  await ask(new Client(server), "POST /sessions", { link });
  const { sessions } = await ask(vole, "GET /sessions");
  await ask(vole, `DELETE /sessions/${sessions.find(({ current }) => !current).id}`);
  await ask(vole, "DELETE /sessions/others");
  await ask(await logIn(server, "vole"), "DELETE /sessions/current");
  const token = await ask(vole, "POST /tokens", { name: "bot" });
  await ask(vole, "GET /tokens");
  await ask(vole, `DELETE /tokens/${token.id}`);

  await smtp.confirm(vole, "vole@club.example");
  await ask(vole, "PUT /me/notices", { notices: true });
  await ask(vole, "GET /me");
  const [code] = server.column("SELECT stop_code FROM mailbox");
  await ask(vole, `GET /notices/stop?code=${code}`);
  await ask(vole, `POST /notices/stop?code=${code}`);
  await ask(vole, "PUT /me/password", { password: PASSWORD, new_password: "over the bridge" });
  await ask(vole, "POST /resets", { name: "vole" });
  const reset = { code: (await smtp.next()).code, password: PASSWORD };
  vole.token = (await ask(vole, "POST /resets/redeem", reset)).token;
  await ask(vole, "DELETE /me/email");
}

async function lookAround(client, id) {
  for (const part of ["", "/prompt?wait=0", "/history", "/chat", "/ratings"])
    await ask(client, `GET /games/${id}${part}`);
  for (const path of ["/me/games?offset=0", "/lobby", `/players/${client.id}`])
    await ask(client, `GET ${path}`);
}

async function playARatedGame(server) {
  const [otter, heron] = [await register(server, "otter"), await register(server, "heron")];
  const clock = { bank: 600, increment: 2.5 };
  const { id } = await otter.create({ rated: true, listed: true, clock });
  await lookAround(otter, id);
  await ask(heron, `POST /games/${id}/join`);
  await ask(otter, `POST /games/${id}/actions`, { prompt: 1, action: MATING_GAME[0], seat: 0 });
  await ask(heron, `POST /games/${id}/chat`, { text: "well played" });
  await lookAround(heron, id);
  await ask(heron, `POST /games/${id}/commands`, { command: "resign" });
  await lookAround(otter, id);

  for (const part of ["record?format=parlor", "verify", "history?seat=1", "review"])
    await ask(otter, `GET /games/${id}/${part}`);
  await eventually(async () => (await ask(otter, `POST /games/${id}/review`)).status === "done");
  await ask(otter, `GET /players/${otter.id}/games?offset=0`);
  await ask(otter, "GET /me/levels/trid");
  await ask(otter, "GET /leaderboards/trid?offset=0");
  await lookAround(heron, (await ask(otter, `POST /games/${id}/rematch`)).id);
  await otter.create({ from: { game: id, move: 1 }, seats: ["host", "player:heron"] });
  await ask(otter, "POST /lobby/chat", { text: "anybody?" });
  await ask(otter, "GET /lobby/chat");
}

async function sitDownAtEachGame(client) {
  for (const { name, usual_seats } of (await ask(client, "GET /rules")).games) {
    const order = { game: name, seats: Array(usual_seats).fill("open"), clock: { days: 3 } };
    const { id } = await client.create(order);
    await ask(client, `POST /games/${id}/join`, { contribution: "mine" });
    await ask(client, `POST /games/${id}/bots`, { bot: "random" });
    await lookAround(client, id);

    const cancelled = await client.create(order);
    await ask(client, `POST /games/${cancelled.id}/commands`, { command: "cancel" });
    await lookAround(client, cancelled.id);
  }
  await ask(client, "GET /rules/carcassonne/tiles");
}

async function playSlowly(server) {
  const { id, white, black } = await startGame(server, { clock: { days: 3 } });
  const variations = [{ actions: MATING_GAME.slice(0, 2) }];
  await ask(black, `PUT /games/${id}/conditional-moves`, { move: 0, variations });
  await ask(black, `GET /games/${id}/conditional-moves`);
  await ask(black, "PUT /me/vacation", { on: true });
  await ask(black, "GET /me/vacation");
  await ask(black, `GET /games/${id}/chat?before=1`);
  await lookAround(white, (await white.create({ seats: ["me", "here:Mia"] })).id);
}

async function runEvents(server) {
  const event = await Event.create(server, { game: "mahjong", round_seconds: 60 }, 4);
  const { organiser, entrants } = event;
  await event.ask("PUT /settings", { rounds: 2 });
  await event.ask("POST /rounds", { draft: true });
  await event.ask("DELETE /rounds/1");
  await event.ask("POST /rounds", { draft: true });
  await event.ask("PUT /rounds/1", { tables: [{ entrants }] });
  const [table] = (await event.ask("POST /rounds/1/start")).tables;
  await ask(organiser, `GET /score-pads/${(await event.ask(`POST /tables/${table.id}/pad`)).pad}`);
  await event.result(table, { scores: [25000, 25000, 25000, 24000], sticks: 1 });
  const penalty = await event.ask("POST /penalties", {
    entrant: entrants[0],
    points: 1,
    reason: "late",
  });
  for (const path of ["", "/revision", "/standings", "/log?offset=0"])
    await event.ask(`GET ${path}`);
  await event.ask(`DELETE /penalties/${penalty.id}`);
  await event.ask(`POST /entrants/${entrants[0]}/substitute`, { bot: "random" });
  await event.ask(`DELETE /entrants/${entrants[1]}`);
  await event.ask("POST /finish");

  const league = await Event.create(server, { format: "league" }, [{ bot: "random" }]);
  const members = [(await league.ask("POST /sign-up")).id, ...league.entrants];
  const online = await league.ask("POST /tables", { entrants: members, online: true });
  await league.ask(`POST /tables/${online.id}/commands`, { command: "abort" });
  await league.ask(`DELETE /tables/${online.id}`);
  await ask(organiser, "GET /tournaments?offset=0");

  const pad = `/score-pads/${(await ask(organiser, "POST /score-pads", { game: "mahjong", names: ["A", "B", "C"] })).id}`;
  const { end } = await ask(organiser, `PUT ${pad}/rounds/1`, {
    ending: "ron",
    discarder: 1,
    wins: [{ seat: 0, yakuman: 1 }],
  });
  await ask(organiser, `POST ${pad}/confirm`, { seat: 0, scores: end.scores });
  await ask(organiser, `DELETE ${pad}/rounds/1`);
  return organiser;
}

async function administer(server, admin) {
  parlor(["admin", "--db", server.db, "organiser"]);
  const [{ id }] = (await ask(admin, "POST /admin/players", { names: ["pupil"] })).accounts;
  await ask(admin, `PUT /admin/players/${id}/name`, { name: "student" });
  await ask(admin, `POST /admin/players/${id}/password`);
  await ask(admin, `PUT /admin/players/${id}/ban`, { banned: true });
  await ask(
    admin,
    `DELETE /admin/messages/${(await ask(admin, "POST /lobby/chat", { text: "oops" })).id}`,
  );
  await ask(admin, `POST /admin/games/${(await admin.create()).id}/abort`);
  for (const list of ["players?q=s", "games", "log"]) await ask(admin, `GET /admin/${list}`);
}

async function importAndUseTools(client) {
  const file = `${MATING_GAME.join(" ")} 0-1\n1. b4N b5B *\n1. b7B *`;
  const { games } = await ask(client, "POST /imports?name=games.txt", file);
  assert.deepEqual(
    games.map(({ status }) => status),
    ["imported", "imported", "failed"],
  );
  await ask(client, "POST /imports?name=log.xml", MJLOG);
  await ask(client, "GET /imports");
  await ask(client, "GET /imports?q=games&game=trid&offset=0");
  await ask(client, `GET /games/${games[0].id}`);
  await ask(client, `DELETE /imports/${games[0].id}`);

  await ask(client, "POST /tools/trid_position", { options: { rotation: true }, play: ["b4N"] });
  await ask(client, "POST /tools/trid_position", { premoves: true });
  await ask(client, "POST /tools/carcassonne_map", { tiles: ["F 1 0 R0 0 3", "E"] });
  for (const question of [
    { hand: "234m067p23789s11z", win: "4s", riichi: true, tsumo: true, dora: ["1s"], honba: 1 },
    { hand: "234m456p678s11s", pon: ["3p"] },
    { hand: "123m456p789s1122z" },
    { hand: "123m456p789s11223z" },
    { hand: "123m" },
  ]) {
    await ask(client, "POST /tools/mahjong_score", question);
  }
}

async function study(client) {
  const { games } = await ask(client, "POST /imports", mated("otter"));
  await ask(client, "PUT /me/names", { names: ["otter"] });
  await ask(client, "GET /me/names");
  await ask(client, `GET /me/seats/${games[0].id}`);
  await reviewedInsights(client, "trid");
  await ask(client, "GET /me/mistakes?game=trid&source=imported&offset=0");
  for (const query of [
    "trid&kind=mistakes",
    "trid&kind=daily",
    "mahjong&kind=puzzles",
    "carcassonne&kind=puzzles",
  ]) {
    const { drill } = await ask(client, `GET /drills/next?game=${query}`);
    const { best } = await ask(client, `POST /drills/${drill.id}`, { give_up: true });
    await ask(client, `POST /drills/${drill.id}`, { action: best });
  }
  for (const game of ["trid", "mahjong", "carcassonne"])
    await ask(client, "POST /analysis", { game, think_ms: 5 });
  await ask(client, "POST /openings", { game: "trid", games: "mine" });
  const draft = await ask(client, "POST /studies/draft", { from: games[0].id });
  const { id, revision } = await ask(client, "POST /studies", draft);
  await ask(client, `PUT /studies/${id}`, { ...draft, title: "Mated", revision });
  for (const path of ["", `/${id}`, `/${id}/record`]) await ask(client, `GET /studies${path}`);
  await ask(client, `DELETE /studies/${id}`);
  await ask(client, "POST /tools/mahjong_discards", {
    hand: "123m456p789s11234z",
    riichi_discards: "1z",
  });
}

test("each operation succeeds, with the fields that the document gives and no others", async (t) => {
  const smtp = await MailServer.start(t);
  const push = await PushService.start(t);
  const server = await smtp.serve(t, { flags: ["--push-origin", push.origin] });
  const api = await checkCalls(t, server);
  await useAnAccount(server, smtp);
  await playARatedGame(server);
  await playSlowly(server);
  await administer(server, await runEvents(server));
  const guest = await Client.guest(server, "newt");
  await sitDownAtEachGame(guest);
  await importAndUseTools(guest);
  await study(guest);
  await ask(guest, "GET /push/key");
  const { endpoint, keys } = push.newDevice().subscription;
  await ask(guest, "POST /me/push", { endpoint, keys });
  await ask(guest, "DELETE /me/push");
  await ask(guest, "GET /openapi.json");
  assert.deepEqual([...api.untried].sort(), ["GET /games/{id}/stream", "GET /lobby/stream"]);

  // Those two are WebSockets, which open with the state.
  const { id } = await guest.create();
  const { type: _, ...state } = (await guest.stream(id)).snapshot;
  assert.deepEqual(Object.keys(state), Object.keys(await guest.state(id)));
  await guest.lobbyStream();
});

test("each refusal has a status and a code that its operation lists", async (t) => {
  const server = await Server.start(t);
  const stranger = new Client(await Server.start(t, "--no-guests", "--no-registration"));
  const api = await documentOf(server);
  const { id } = await startGame(server);
  const wrong = { name: "", text: "", password: "short", contribution: "?", game: "go", seats: [] };

  const seen = new Set();
  for (const { name, requestBody } of api.operations) {
    const [method, pattern] = name.split(" ");
    const paths = [id, "none"].map((named) => pattern.replace(/{\w+}/g, named));
    paths.push(`${paths[0]}?offset=x&seat=x&wait=x&format=x&game=x`);
    const callers = [stranger, await Client.guest(server, "newt")];
    for (const path of new Set(paths)) {
      for (const body of requestBody ? ["{", wrong] : [undefined]) {
        for (const caller of callers) {
          const answer = await caller.call(method, path, body);
          if (answer.status < 400) continue;
          api.check(method, path, body, answer);
          seen.add(answer.status);
        }
      }
    }
  }
  assert.deepEqual([...seen].sort(), [400, 401, 403, 404, 409, 422]);
});

test("an answer that differs from the document is noticed", async (t) => {
  const server = await Server.start(t);
  const api = await documentOf(server);
  const answer = await (await Client.guest(server, "otter")).get("/me");
  const { player } = answer.body;
  const check = (change) => () => api.check("GET", "/me", undefined, { ...answer, ...change });
  const withFields = (fields) => check({ body: { ...answer.body, ...fields } });

  check({})();
  assert.throws(check({ status: 404 }), /GET \/me gave 404/);
  assert.throws(withFields({ mail: "yes" }), /must be boolean/);
  assert.throws(withFields({ guests: undefined }), /required property 'guests'/);
  assert.throws(withFields({ player: { ...player, age: 7 } }), /"unevaluatedProperty": "age"/);
});
