import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, MATING_GAME, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("a table waits, starts when full, and prompts White alone", async (t) => {
  const server = await Server.start(t);
  const [white, black, late] = await Promise.all(
    ["otter", "heron", "newt"].map((name) => Client.guest(server, name)),
  );
  const made = await white.create({ options: { rotation: true } });
  assert.match(made.id, /^[A-Za-z0-9]{16}$/);
  assert.deepEqual(
    { ...made, events: null },
    {
      id: made.id,
      game: "trid",
      status: "waiting",
      options: { queen_pawns: false, rotation: true },
      rated: false,
      known_deal: false,
      listed: false,
      shuffle_seats: false,
      clock: null,
      invite: `${server.url}/t/${made.id}`,
      host: true,
      made_by: { id: 1, name: "otter", account: false },
      expires_at: server.column("SELECT created_at FROM game")[0] + 14 * 86_400_000,
      seat: 0,
      seats: [
        {
          seat: 0,
          name: "otter",
          player: { id: white.id, name: "otter", account: false },
          bot: null,
          invited: null,
        },
        { seat: 1, name: null, player: null, bot: null, invited: null },
      ],
      events: null,
      prompt: null,
    },
  );

  const join = (player) => player.post(`/games/${made.id}/join`);
  assert.equal((await join(white)).body.status, "waiting");
  for (const { body } of [await join(black), await join(black)]) {
    assert.deepEqual([body.status, body.seat, body.prompt], ["playing", 1, null]);
  }
  assertError(await join(late), 409, "table_full");
  const { prompt } = await white.state(made.id);
  assert.deepEqual([prompt.id, prompt.actions.length], [1, 20]);
  assert.equal((await late.state(made.id)).seat, null);
  assert.deepEqual(server.column("SELECT type FROM journal"), ["join", "join"]);
});

test("a whole game over the stream: events fold to the state, and the end is told", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const viewers = [white, black, new Client(server)];
  const streams = await Promise.all(viewers.map((viewer) => viewer.stream(id)));

  for (const [ply, action] of MATING_GAME.entries()) {
    const prompt = Math.floor(ply / 2) + 1;
    streams[ply % 2].send({ prompt, action });
    assert.deepEqual(await streams[ply % 2].next("ok"), { type: "ok", prompt });
    for (const [seat, stream] of streams.entries()) {
      const update = await stream.next("update");
      const state = await viewers[seat].state(id);
      assert.deepEqual(update.prompt, state.prompt);
      assert.deepEqual(
        fold(stream.messages.flatMap(({ events }) => events ?? [])),
        fold(state.events),
      );
    }
  }
  for (const { messages } of streams) {
    const { status, ending, results, events } = messages.findLast(({ type }) => type === "update");
    assert.deepEqual(
      { status, ending, results },
      {
        status: "finished",
        ending: "checkmate",
        results: [
          { seat: 0, place: 2, result: "lose", score: 0, points: 0 },
          { seat: 1, place: 1, result: "win", score: 1, points: 1 },
        ],
      },
    );
    assert.ok(events.flatMap(Object.values).every((value) => typeof value === "string"));
  }

  const { frames } = (await white.get(`/games/${id}/history`)).body;
  assert.equal(frames.length, MATING_GAME.length + 3, "the empty table, two joins, and the moves");
  assert.deepEqual(fold(frames.slice(0, 3).flat()), fold(streams[0].snapshot.events));
  assert.deepEqual(fold(frames.flat()), fold((await white.state(id)).events));
});

test("the short form is accepted, and stored in the long one", async (t) => {
  const server = await Server.start(t);
  await (await startGame(server)).play("b4N", "Nb6B", "0-0");
  assert.deepEqual(server.column("SELECT move_notation FROM move"), ["b2W-b4N", "a8B-b6B", "O-O"]);
});

test("a long poll ends with the prompt, with the game, or when its wait is over", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  assert.deepEqual((await black.get(`/games/${id}/prompt?wait=0.05`)).body, {
    status: "playing",
    prompt: null,
  });

  const prompted = black.get(`/games/${id}/prompt?wait=300`);
  await play("b4N");
  assert.equal((await prompted).body.prompt.id, 1);

  const ended = white.get(`/games/${id}/prompt?wait=300`);
  await black.command(id, "resign");
  const { body } = await ended;
  assert.deepEqual([body.status, body.prompt], ["finished", null]);
});

test("a draw offer is shown, may be declined, lapses with a move, and may be accepted", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const offered = async () => fold((await black.state(id)).events).includes("Table@1 drawOffer 0");

  assertError(await black.command(id, "accept_draw"), 409, "not_now", /no draw is on offer/);
  await white.command(id, "offer_draw");
  assertError(await white.command(id, "accept_draw"), 409, "not_now");
  assert.ok(await offered());
  await black.command(id, "decline_draw");
  assert.ok(!(await offered()));

  await white.command(id, "offer_draw");
  await play("b4N");
  assert.ok(await offered());
  await play("b5B");
  assert.ok(!(await offered()));

  for (const [player, command] of [
    [white, "offer_draw"],
    [black, "accept_draw"],
  ]) {
    for (const _ of [1, 2]) assert.equal((await player.command(id, command)).status, 200);
  }
  const { ending, results } = await white.state(id);
  assert.deepEqual(
    [ending, ...results.map(({ result, points }) => [result, points])],
    ["agreement", ["draw", 0.5], ["draw", 0.5]],
  );
  assert.deepEqual(server.column("SELECT number_of_moves FROM game"), [2]);
  assert.deepEqual(server.column("SELECT count(*) FROM journal WHERE type LIKE '%draw'"), [5]);
  server.assertConsistent();
});

test("a player may resign out of turn, over the stream too, and only once", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const stream = await black.stream(id);
  stream.send({ command: "resign" });
  assert.deepEqual(await stream.next("ok"), { type: "ok", command: "resign" });
  assert.equal((await stream.next("update")).results[0].result, "win");
  assert.equal((await black.command(id, "resign")).status, 200);
  assertError(await white.command(id, "resign"), 409, "not_now", /over/);
  assertError(await white.act(id, 1, "b4N"), 409, "stale_prompt", /over/);
});

test("an uncovered pawn's owner is prompted twice running", async (t) => {
  const server = await Server.start(t);
  const position = "4/4/4/4,4/4/4/1k2,P3/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 b - - 0 20";
  const { id, white, play } = await startGame(server, { position });
  await play("QL6-QL4");
  assert.deepEqual((await white.state(id)).prompt, {
    id: 1,
    seat: 0,
    actions: ["a8B=B", "a8B=N", "a8B=Q", "a8B=R"],
  });
  await play("a8B=R");
  await server.crashAndRestart();
  assert.equal((await white.state(id)).prompt.id, 2);
  server.assertConsistent();
});

test("the random bot plays in either seat, and a seed repeats its game", async (t) => {
  const server = await Server.start(t);
  const host = await Client.guest(server, "otter");
  const { id } = await host.create({ seats: ["bot:random", "me"], pace: "instant" });
  const { prompt } = await host.nextPrompt(id);
  assert.equal((await host.act(id, prompt.id, prompt.actions[0])).status, 200);
  assert.equal((await host.nextPrompt(id)).prompt.id, 2);

  const games = [];
  for (const seed of ["one", "one", "two"]) {
    const table = await host.create({
      seats: ["bot:random", "bot:random"],
      pace: "instant",
      seed,
      rated: true,
    });
    assert.deepEqual([table.rated, table.known_deal], [false, true]);
    assert.equal((await host.nextPrompt(table.id)).status, "finished");
    games.push(fold((await host.state(table.id)).events));
  }
  assert.deepEqual(games[0], games[1]);
  assert.notDeepEqual(games[0], games[2]);
  server.assertConsistent();
});

test("my games come with those that wait for me first, and finished ones last", async (t) => {
  const server = await Server.start(t);
  const { id: mine, white, black } = await startGame(server);
  const open = async (seats) => {
    const { id } = await white.create({ seats });
    await black.post(`/games/${id}/join`);
    return id;
  };
  const theirs = await open(["open", "me"]);
  const over = await open(["me", "open"]);
  await black.command(over, "resign");
  await white.command((await white.create()).id, "cancel");

  const { games, more } = (await white.get("/me/games")).body;
  assert.deepEqual(
    games.map(({ id, my_turn }) => [id, my_turn]),
    [
      [mine, true],
      [theirs, false],
      [over, false],
    ],
  );
  assert.deepEqual([games[2].results[0].result, more], ["win", false]);

  await Promise.all(Array.from({ length: 50 }, () => white.create()));
  assert.equal((await white.get("/me/games")).body.more, true);
  assert.equal((await white.get("/me/games?offset=50")).body.games.at(-1).id, over);
});

test("only the host cancels a table, only before the start, and its results are null", async (t) => {
  const server = await Server.start(t);
  const { id: started, white, black } = await startGame(server);
  assertError(await white.command(started, "cancel"), 409, "not_now");
  assertError(await black.command(started, "leave"), 409, "not_now");

  const { id } = await white.create();
  assertError(await white.command(id, "resign"), 409, "not_now", /not started/);
  assertError(await black.command(id, "cancel"), 403, "forbidden");
  await white.command(id, "cancel");
  assertError(await black.post(`/games/${id}/join`), 409, "not_now", /cancelled/);
  assert.deepEqual(
    server.sql(
      "SELECT DISTINCT place, result_id, points_won FROM seat JOIN game g ON g.id = game_id WHERE status = 'aborted'",
    ),
    [{ place: null, result_id: null, points_won: null }],
  );
  server.assertConsistent();
});
