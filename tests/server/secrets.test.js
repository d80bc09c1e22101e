// Seeds, tokens and prompts stay secret. The C++ tests cover hidden pieces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("no response and no log holds a game's seed", async (t) => {
  const server = await Server.start(t);
  for (const order of [{}, { seed: "a seed of my own" }]) {
    const { id, white, black, play } = await startGame(server, order);
    const [secret] = server.column(`SELECT secret FROM game WHERE public_id = '${id}'`);
    const stream = await white.stream(id);
    await play("b4N");
    await stream.next("update");

    const seen = [JSON.stringify(stream.messages), server.output];
    for (const viewer of [white, black, new Client(server)]) {
      for (const route of ["", "/prompt", "/record", "/history"]) {
        seen.push((await viewer.get(`/games/${id}${route}`)).text);
      }
      seen.push((await viewer.get("/me/games")).text, (await viewer.act(id, 1, "junk")).text);
    }
    assert.ok(secret.length >= 16);
    assert.ok(!seen.join().includes(secret));
  }
});

test("two new games, and one after a restart, all have different seeds", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  await host.create();
  await host.create();
  await server.crashAndRestart();
  await host.create();
  assert.equal(new Set(server.column("SELECT secret FROM game")).size, 3);
});

test("a wrong token gets no socket, and a spectator never gets a seat's prompt", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  for (const token of [`${white.token}x`, ""]) {
    await assert.rejects(new Client(server, token).stream(id), /401/);
    assertError(await new Client(server, token).get(`/games/${id}`), 401, "unauthorized");
  }

  const spectator = await new Client(server).stream(id);
  assert.equal((await white.stream(id)).snapshot.prompt.id, 1);
  await play("b4N");
  await spectator.next("update");
  assert.deepEqual(
    spectator.messages.map(({ type, prompt }) => [type, prompt]),
    [
      ["snapshot", null],
      ["update", null],
    ],
  );
});

test("a seat's former occupant is refused, on a socket from before too", async (t) => {
  const server = await Server.start(t);
  const [first, second, third] = await Promise.all(
    ["otter", "heron", "newt"].map((name) => Client.guest(server, name)),
  );
  const { id } = await first.create();
  const stream = await first.stream(id);
  await first.command(id, "leave");
  assert.equal((await stream.next("snapshot")).seat, null);
  await second.post(`/games/${id}/join`);
  await third.post(`/games/${id}/join`);

  assertError(await first.act(id, 1, "b4N"), 403, "forbidden");
  stream.send({ prompt: 1, action: "b4N" });
  assert.equal((await stream.next("error")).code, "forbidden");
  assert.ok(stream.messages.every(({ type, prompt }) => type === "error" || prompt === null));
  assert.equal((await second.act(id, 1, "b4N")).status, 200);
  server.assertConsistent();
});

test("of many simultaneous joins for one seat exactly one succeeds", async (t) => {
  const server = await Server.start(t);
  const [host, ...rivals] = await Promise.all(
    Array.from({ length: 9 }, (_, i) => Client.guest(server, `guest ${i}`)),
  );
  const { id } = await host.create();
  const answers = await Promise.all(rivals.map((rival) => rival.post(`/games/${id}/join`)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(7).fill(409)]);
  const winner = rivals[answers.findIndex(({ status }) => status === 200)];
  assert.deepEqual(server.column("SELECT player_id_2 FROM trid_game"), [winner.id]);
});
