import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { LINE_FLAGS, Line } from "../support/line.js";
import { PASSWORD, register } from "../support/mail.js";
import { eventually, Server } from "../support/parlor.js";
import { stopwatch } from "../support/wait.js";

const TYPED = "“１２３” — <b>碰!</b> 👩‍👩‍👧 \\ \"'; DROP TABLE chat";

const read = async (client, room) =>
  (await client.get(`${room}/chat`)).body.messages.map(({ text }) => text);
const pushed = (stream) =>
  stream.messages.filter(({ type }) => type === "chat").map(({ text }) => text);

async function say(client, room, text) {
  const { status, body } = await client.post(`${room}/chat`, { text });
  assert.equal(status, 201, body.message);
  return body;
}

async function lineOf(t, server, client) {
  const line = await Line.open(t, server);
  await line.askOk(`LOGIN ${client.name} ${client.token}`);
  return line;
}

test("a table's chat is pushed, is kept as typed, and survives a crash", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const elsewhere = await startGame(server);
  const [stream, other] = [await black.stream(id), await black.stream(elsewhere.id)];
  const said = await say(white, `/games/${id}`, `  ${TYPED} `);
  assert.deepEqual(await stream.next("chat"), said);
  assert.deepEqual([said.text, said.player.id, said.spectator], [TYPED, white.id, false]);
  await say(elsewhere.white, `/games/${elsewhere.id}`, "another table");
  assert.equal((await other.next("chat")).text, "another table");

  await server.crashAndRestart();
  assert.deepEqual((await new Client(server).get(`/games/${id}/chat`)).body.messages, [said]);
  assert.deepEqual(await read(white, "/lobby"), []);
});

test("an invalid message is refused with its cause", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const post = (text) => otter.post("/lobby/chat", { text });
  assertError(await post("  "), 422, "bad_text", /1 to 500 characters, and this has 0/);
  assertError(await post("🀄".repeat(501)), 422, "bad_text", /this has 501/);
  for (const text of ["a\nOK", "a\u0000b", "\u001b[2J", "a\u2028b", "\u202eabc"])
    assertError(await post(text), 422, "bad_text", /one line/);
  assertError(await post(7), 400, "malformed", /text/);
  assertError(await new Client(server).post("/lobby/chat", { text: "hi" }), 401, "unauthorized");
  assertError(await otter.post("/games/nowhere/chat", { text: "hi" }), 404, "not_found");
  assertError(await otter.get("/games/nowhere/chat"), 404, "not_found");
  await say(otter, "/lobby", "🀄".repeat(500));
  assert.deepEqual(server.column("SELECT length(message) FROM chat"), [500]);
});

test("players get what spectators write only once the game is over, on every port", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const { id, white, black } = await startGame(server);
  const room = `/games/${id}`;
  const kibitzer = await Client.guest(server, "newt");
  await say(kibitzer, room, "early advice");
  const [player, spectator] = [await white.stream(id), await new Client(server).stream(id)];
  const [seated, disguised] = [await lineOf(t, server, black), await lineOf(t, server, black)];
  await seated.askOk(`JOIN GAME ${id}`);
  await disguised.askOk(`JOIN GAME ${id} -visitor`);
  await disguised.waitForFact("Session@1 status playing");

  assert.equal((await say(kibitzer, room, "late advice")).spectator, true);
  await say(black, room, "good luck");
  await eventually(() => pushed(spectator).length === 2 && pushed(player).length > 0);
  assert.deepEqual(pushed(spectator), ["late advice", "good luck"]);
  assert.deepEqual(pushed(player), ["good luck"]);
  assert.deepEqual(await read(white, room), ["good luck"]);
  for (const line of [seated, disguised]) {
    await line.waitForFact("Message@1 text good luck");
    assert.doesNotMatch(line.lines.join(), /advice/);
  }

  await black.command(id, "resign");
  assert.deepEqual(await read(white, room), ["early advice", "late advice", "good luck"]);
  await seated.waitForFact("Message@3 text late advice");
  await seated.waitForFact("Message@3 spectator true");
  await say(kibitzer, room, "told you");
  await seated.waitForFact("Message@4 text told you");
  await eventually(() => pushed(player).includes("told you"));
});

test("the lobby's chat passes between the page's stream and the line protocol", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const otter = await Client.guest(server, "an otter");
  const stream = await new Client(server).lobbyStream();
  const [line, stranger] = [await Line.logIn(t, server), await Line.open(t, server)];

  await line.askOk(`MSG ${TYPED}`);
  const { player, text } = await stream.next("chat");
  assert.deepEqual([player.name, text], [line.name, TYPED]);
  await say(otter, "/lobby", "OK");
  assert.equal(await line.next(), 'MSG FROM="an otter" TO=ALL OK');

  await line.askOk(`MSG USER ${line.name} a note to myself`);
  assert.match((await line.ask('MSG USER "" to nobody'))[0], /unknown user/);
  assert.deepEqual(await read(otter, "/lobby"), [TYPED, "OK"]);
  assert.deepEqual(stranger.lines, [stranger.greeting]);
  stream.send({ text: "hello" });
  assert.match((await stream.next("error")).message, /POST \/lobby\/chat/);
});

test("a player who is challenged can answer in the chat before sitting down", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await register(server, "otter"), await register(server, "heron")];
  const { id } = await otter.create({ seats: ["me", "player:heron"] });
  await say(heron, `/games/${id}`, "Tomorrow instead?");
  assert.deepEqual(await read(otter, `/games/${id}`), ["Tomorrow instead?"]);
});

test("a direct message to an account does not reach a guest of that name", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const otter = await register(server, "otter");
  const impostor = await lineOf(t, server, await Client.guest(server, "OTTER"));
  const sender = await Line.logIn(t, server);
  assert.match((await sender.ask("MSG USER otter psst"))[0], /unknown user/);
  const own = await lineOf(t, server, { name: "otter", token: otter.token });
  await sender.askOk("MSG USER otter psst");
  assert.match(await own.next(), /TO=USER psst$/);
  assert.doesNotMatch(impostor.lines.join(), /psst/);
  const bot = { name: "normal BOT", password: PASSWORD };
  assert.match((await new Client(server).post("/accounts", bot)).body.message, /server itself/);
});

test("MSG at a table writes in that table's chat, in either spelling", async (t) => {
  const server = await Server.start(t, ...LINE_FLAGS);
  const { id, white, black } = await startGame(server);
  const line = await lineOf(t, server, black);
  await line.askOk(`JOIN GAME ${id}`);
  line.send({ "@action": "MSG", properties: { text: TYPED } });
  line.send(`msg all ${TYPED}`);
  await line.waitForFact("Message@2 room table");
  line.send({ "@action": "MSG" });
  line.send({ "@action": "MSG", properties: { text: "two\nlines" } });
  await line.waitForFact(/^Error@\d+ message MSG needs the property text/);
  await line.waitForFact(/^Error@\d+ code bad_text/);
  assert.deepEqual(await read(white, `/games/${id}`), [TYPED, TYPED]);
  assert.deepEqual(await read(white, "/lobby"), []);
});

test("the lobby gives its latest hundred messages and keeps a thousand", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  await say(white, `/games/${id}`, "kept with its game");
  server.sql(`INSERT INTO chat (player_id, by_spectator, sent_at, message)
    SELECT ${white.id}, FALSE, 0, value FROM generate_series(1, 1200) AS value`);
  await say(white, "/lobby", "newest");
  const texts = await read(white, "/lobby");
  assert.deepEqual([texts.length, texts[0], texts.at(-1)], [100, "1102", "newest"]);
  assert.deepEqual(
    server.column("SELECT count(*) FROM chat GROUP BY game_id ORDER BY game_id NULLS FIRST"),
    [1000, 1],
  );
});

test("chat shows a player's present name, hides the banned and forgets the deleted", async (t) => {
  const server = await Server.start(t);
  const players = [];
  for (const name of ["otter", "troll", "leaver"]) {
    players.push(await Client.guest(server, name));
    await say(players.at(-1), "/lobby", `from ${name}`);
  }
  const [otter, troll, leaver] = players;
  await otter.post("/accounts", { name: "Lutra", password: "under the bridge" });
  server.sql(`UPDATE player SET banned_at = 1 WHERE id = ${troll.id};
    UPDATE player SET deleted_at = 1 WHERE id = ${leaver.id}`);
  const { messages } = (await new Client(server).get("/lobby/chat")).body;
  assert.deepEqual(
    messages.map(({ player, text }) => [player.name, text]),
    [["Lutra", "from otter"]],
  );
  assert.deepEqual(server.column("SELECT message FROM chat"), ["from otter", "from troll"]);
});

test("a flood of messages is limited", async (t) => {
  const otter = await Client.guest(await Server.start(t), "otter");
  // Empty ones count as well, and need not wait for the disk.
  const send = () => otter.post("/lobby/chat", { text: "" });
  const elapsed = stopwatch();
  // The limit allows 200 at once, and ten more for each second that the test takes.
  for (let sent = 0; (await send()).status !== 429; sent++)
    assert.ok(sent <= 200 + elapsed() / 100, `${sent} messages were let through`);
});
