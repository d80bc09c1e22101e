import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, MATING_GAME } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

function answer(client, id, { id: prompt, seat }, action) {
  return client.post(`/games/${id}/actions`, { prompt, seat, action });
}

test("the host plays both seats of an unrated game, across a restart", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const stranger = await Client.guest(server, "heron");
  const { id, rated, seats } = await host.create({ seats: ["me", "here: Mia "], rated: true });
  assert.deepEqual(
    [rated, seats[0].here, seats[1].here, seats[1].name],
    [false, undefined, true, "Mia"],
  );

  const stream = await host.stream(id);
  assert.equal((await host.act(id, 1, MATING_GAME[0])).status, 200);
  const { prompt } = await stream.next("update");
  assert.deepEqual([prompt.seat, prompt.id], [1, 1]);
  // An answer without a seat is the host's own, so a resent one cannot be taken for Mia's.
  assert.equal((await host.act(id, 1, MATING_GAME[0])).status, 200);
  assertError(await host.act(id, 1, MATING_GAME[1]), 409, "stale_prompt");
  assertError(await answer(stranger, id, prompt, MATING_GAME[1]), 403, "forbidden");
  const { games } = (await host.get("/me/games")).body;
  assert.deepEqual(
    games.map(({ seat, my_turn }) => [seat, my_turn]),
    [[0, true]],
  );

  await server.crashAndRestart();
  for (const action of MATING_GAME.slice(1)) {
    const { prompt } = await host.nextPrompt(id);
    assert.equal((await answer(host, id, prompt, action)).status, 200, action);
  }
  assert.match((await host.get(`/games/${id}/record`)).text, /\[Black "Mia"\]/);
  assert.deepEqual((await host.get(`/players/${host.id}`)).body.careers, []);

  const rematch = (await host.post(`/games/${id}/rematch`)).body;
  const joined = (await host.post(`/games/${rematch.id}/join`)).body;
  assert.deepEqual(
    [joined.seats[0].player.id, joined.seat, joined.prompt.seat],
    [seats[1].player.id, 1, 0],
  );
  server.assertConsistent();
});

test("local players mix with a bot and a distant friend, and agree as one", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const friend = await Client.guest(server, "heron");
  const seats = ["here:Mia", "here:Leo", "open", "bot:random"];
  const { id } = await host.create({
    game: "carcassonne",
    seats,
    pace: "instant",
    clock: { days: 3 },
  });
  await friend.post(`/games/${id}/join`);

  const turns = [];
  while (turns.length < 4) {
    const client = await eventually(async () => {
      for (const one of [host, friend]) if ((await one.state(id)).prompt) return one;
    });
    const { prompt } = await client.state(id);
    if (prompt.actions[0].startsWith("place")) turns.push([client.name, prompt.seat]);
    await answer(client, id, prompt, prompt.actions[0]);
  }
  assert.deepEqual(turns, [
    ["otter", 0],
    ["otter", 1],
    ["heron", 2],
    ["otter", 0],
  ]);
  assertError(await host.command(id, "cancel"), 409, "not_now");
  await host.command(id, "offer_pause");
  await friend.command(id, "accept_pause");
  assert.ok(fold((await host.state(id)).events).some((fact) => fact.includes("pausedAt")));

  await host.post("/me/delete", {});
  await eventually(async () =>
    (await friend.state(id)).seats.every(({ name }) => !/Mia|Leo/.test(name)),
  );
  assert.doesNotMatch(`${server.dump()}`, /\b(Mia|Leo)\b/);
});

test("a takeback on one device undoes only the last move, and the host may end the game", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const { id } = await host.create({ seats: ["here:Mia", "here:Leo"] });
  for (const action of MATING_GAME.slice(0, 3))
    await answer(host, id, (await host.state(id)).prompt, action);
  await host.post(`/games/${id}/commands`, { command: "offer_takeback", seat: 1 });
  await eventually(async () => (await host.state(id)).prompt.seat === 0);
  assert.deepEqual(server.moves(), MATING_GAME.slice(0, 2));
  assert.equal((await host.command(id, "cancel")).status, 200);
  server.assertConsistent();
});

test("a local seat is refused with hidden hands, without a name, and twice", async (t) => {
  const host = await Client.guest(await Server.start(t), "otter");
  const create = (game, ...seats) => host.post("/games", { game, seats });
  assertError(
    await create("mahjong", "me", "here:Mia", "open", "open"),
    422,
    "bad_option",
    /hidden hands/,
  );
  assertError(await create("trid", "me", "here: "), 422, "bad_name");
  assertError(await create("trid", "me", "here:Strong bot"), 409, "name_taken");
  assertError(await create("trid", "here:Mia", "here:Mia"), 422, "bad_option", /one seat/);
});

test("one device consents once, plays on after its host resigns, and alone offers a rematch", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const friend = await Client.guest(server, "heron");
  const { id } = await host.create({
    game: "carcassonne",
    seats: ["open", "me", "here:Mia"],
    pace: "instant",
    options: { max_tiles: 6 },
  });
  await host.command(id, "leave");
  await friend.post(`/games/${id}/join`);
  assert.equal((await host.post(`/games/${id}/join`)).body.status, "playing");
  const step = async (client) => {
    const { prompt } = await client.state(id);
    return prompt && answer(client, id, prompt, prompt.actions[0]);
  };
  while (await step(friend));
  await friend.command(id, "offer_takeback");
  await host.command(id, "accept_takeback");
  assert.deepEqual(server.moves(), ["draw"]);

  await host.command(id, "resign");
  assert.ok((await host.get(`/games/${id}?details=true`)).body.commands.includes("resign"));
  assert.equal((await host.get("/me/games")).body.games[0].resigned, false);
  await eventually(async () => {
    for (const client of [friend, host]) await step(client);
    return (await host.state(id)).status === "finished";
  });
  assertError(await friend.post(`/games/${id}/rematch`), 403, "forbidden", /only the host/);
  const { body } = await host.post(`/games/${id}/rematch`);
  assert.equal((await friend.post(`/games/${id}/rematch`)).body.id, body.id);
  server.assertConsistent();
});
