import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { playOut, playUntil, seatGuests } from "../support/tables.js";

const ORDER = { game: "carcassonne", seed: "a", pace: "instant" };
const isPlacing = (prompt) => prompt?.actions[0].startsWith("place");
const gameFacts = (events) => fold(events).filter((fact) => !fact.startsWith("Notice"));

test("a Carcassonne turn is taken back once every person agrees", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await seatGuests(server, 3, ORDER);
  const [asker, second, third] = clients;
  await asker.act(id, 1, "draw");
  const before = await asker.state(id);
  const stream = await third.stream(id);
  await playUntil(
    [asker],
    id,
    async () => (await second.state(id)).prompt,
    (actions) => actions.at(-1),
  );

  await asker.command(id, "offer_takeback");
  // A page draws its tile by itself, which must not end the offer.
  await second.act(id, 1, "draw");
  await second.command(id, "accept_takeback");
  await second.command(id, "accept_takeback");
  assert.equal(server.moves().length, 4);
  assertError(await asker.command(id, "accept_takeback"), 409, "not_now");
  await third.command(id, "accept_takeback");

  assert.deepEqual(server.moves(), ["draw"]);
  const after = await asker.state(id);
  assert.deepEqual(after.prompt.actions, before.prompt.actions);
  assert.deepEqual(gameFacts(after.events), gameFacts(before.events));
  await eventually(() =>
    stream.messages.at(-1).events.some((event) => event["@nv"] === "takeback"),
  );
  assert.deepEqual(
    gameFacts(stream.messages.flatMap(({ events }) => events)),
    gameFacts(before.events),
  );
  server.assertConsistent();
});

test("bots grant takebacks, whose scorings leave the database", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const { id } = await client.create({ ...ORDER, seats: ["me", "bot:easy", "bot:easy"] });
  const scorings = () => server.column("SELECT count(*) FROM scoring")[0];

  for (let earlier = null; ; ) {
    const { prompt } = await client.nextPrompt(id);
    if (isPlacing(prompt) && earlier && scorings() > earlier.scorings) {
      await client.command(id, "offer_takeback");
      await eventually(() => server.moves().length === earlier.moves);
      assert.equal(scorings(), earlier.scorings);
      break;
    }
    if (isPlacing(prompt)) earlier = { scorings: scorings(), moves: server.moves().length };
    await client.act(id, prompt.id, prompt.actions[0]);
  }
  await server.crashAndRestart();
  const { results } = await playOut(client, id);
  const total = results.reduce((sum, { score }) => sum + score, 0);
  assert.equal(Number(server.column("SELECT sum(points) FROM scoring")[0]), total);
  assert.equal((await client.get(`/games/${id}/verify`)).body.ok, true);
  server.assertConsistent();
});

test("a rated Carcassonne game has no takebacks, and laying a tile declines one", async (t) => {
  const server = await Server.start(t);
  const firstTurn = async (order) => {
    const { id, clients } = await seatGuests(server, 2, { game: "carcassonne", ...order });
    for (const client of clients) {
      const isDone = async () =>
        client === clients[0]
          ? (await clients[1].state(id)).prompt
          : isPlacing((await client.state(id)).prompt);
      await playUntil([client], id, isDone, (actions) => actions[0]);
    }
    return { id, clients };
  };
  const rated = await firstTurn({ rated: true });
  assertError(
    await rated.clients[0].command(rated.id, "offer_takeback"),
    409,
    "not_now",
    /not rated/,
  );

  const { id, clients } = await firstTurn({});
  await clients[0].command(id, "offer_takeback");
  const { prompt } = await clients[1].state(id);
  await clients[1].act(id, prompt.id, prompt.actions[0]);
  const facts = fold((await clients[0].state(id)).events);
  assert.deepEqual(
    facts.filter((fact) => /takeback/.test(fact)),
    ["Notice@1 kind takeback_declined"],
  );
});
