// The analysis board's engine, its limits, and the opening explorer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, MATING_GAME, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";
import { mated, reviewedInsights } from "../support/study.js";

const analyse = (client, game, more) => client.post("/analysis", { game, think_ms: 20, ...more });

test("the engine gives a position's view, its actions and its best lines", async (t) => {
  const client = new Client(await Server.start(t));
  const { body } = await analyse(client, "trid", { actions: MATING_GAME.slice(0, -1) });
  const [best, second] = body.lines;
  assert.deepEqual(
    [body.seat, best.action, best.label, best.notes, body.lines.length],
    [1, MATING_GAME.at(-1), "8… Nxc1W#", { "mate in": 1 }, 3],
  );
  assert.ok(best.value > second.value && body.actions.includes(second.action));
  const line = [second, ...second.continuation].map(({ action }) => action);
  assert.equal(
    (await analyse(client, "trid", { actions: [...MATING_GAME.slice(0, -1), ...line] })).status,
    200,
  );

  const over = (await analyse(client, "trid", { actions: MATING_GAME })).body;
  assert.deepEqual([over.seat, over.ending, over.actions, over.lines], [null, "checkmate", [], []]);
  const typed = (await analyse(client, "trid", { actions: ["b4N"], think_ms: 0 })).body;
  assert.deepEqual([typed.last, typed.lines], [{ action: "b2W-b4N", label: "1. b4N" }, []]);
  const position = /^TridGame@\S+ position (.*)/m.exec(fold(typed.events).join("\n"))[1];
  assert.deepEqual((await analyse(client, "trid", { position })).body.actions, typed.actions);

  assertError(
    await analyse(client, "trid", { actions: ["b4N", "b5N", "Qd9KL6"] }),
    422,
    "illegal_action",
    /^action 3, "Qd9KL6": /,
  );
  assert.match((await analyse(client, "trid", { position: "nonsense" })).body.message, /position/);
  assertError(await analyse(client, "trid", { think_ms: 5001 }), 422, "bad_option", /0 to 5000/);
  assertError(
    await analyse(client, "trid", { actions: Array(4001).fill("b4N") }),
    413,
    "too_large",
  );
  assertError(await analyse(client, "trid", { seats: -1 }), 422, "bad_option", /takes 2 seats/);
  assertError(await client.post("/analysis", {}), 400, "malformed", /game/);
});

test("in Carcassonne the next tile is chosen or drawn", async (t) => {
  const client = new Client(await Server.start(t));
  const start = (await analyse(client, "carcassonne", { seats: 3 })).body;
  assert.deepEqual([start.actions, start.lines], [["draw"], []]);
  assert.equal(
    start.draws.reduce((sum, { copies }) => sum + copies, 0),
    71,
  );
  assert.match(
    (await analyse(client, "carcassonne", { actions: ["draw"] })).body.last.action,
    /^draw [A-X]$/,
  );

  const { lines, actions } = (await analyse(client, "carcassonne", { actions: ["draw C"] })).body;
  assert.deepEqual(
    actions,
    ["R0", "R180", "R270", "R90"].map((turn) => `place 1 0 ${turn}`),
  );
  assert.match(lines[0].continuation[0].action, /^(meeple|end_turn)/);
  const turn = ["draw C", lines[0].action, "end_turn"];
  assertError(
    await analyse(client, "carcassonne", { actions: [...turn, "draw C"] }),
    422,
    "illegal_action",
    /"C" cannot be drawn now/,
  );
});

test("a mahjong hand gets each discard's shanten, useful tiles, value and danger", async (t) => {
  const client = new Client(await Server.start(t));
  const position = "hands 123m456p789s1122z - - - draws 9m";
  const [best] = (await analyse(client, "mahjong", { position })).body.lines;
  assert.match(best.action, /^(riichi|discard) 9m/);
  assert.deepEqual(
    [best.notes.shanten, best.useful, Object.keys(best.notes).sort()],
    [0, ["1z", "2z"], ["danger", "shanten", "useful", "value"]],
  );

  const ask = (question) =>
    client.post("/tools/mahjong_discards", { hand: "239m456p789s55z (111z)", ...question });
  const { discards } = (await ask({ riichi_discards: "9m 1s 3z 7p 2s 8m" })).body;
  const of = (tile) => discards.find((one) => one.tile === tile);
  assert.deepEqual(discards[0], {
    tile: "9m",
    shanten: 0,
    useful: [
      { tile: "1m", unseen: 4 },
      { tile: "4m", unseen: 4 },
    ],
    value: 2000,
    danger: 0,
  });
  assert.ok(of("5p").danger > 1.5 * of("4p").danger, "4p is suji of 7p, but only half");
  assert.equal(
    (await ask({ riichi_discards: "9m", passed: "5p" })).body.discards.find(
      ({ tile }) => tile === "5p",
    ).danger,
    0,
  );
  assert.equal((await ask({})).body.discards[0].danger, null);
  assertError(await ask({ riichi_discards: "11z" }), 400, "malformed");
  assertError(await ask({ hand: "123m" }), 400, "malformed", /has 3 tiles/);
});

test("nobody gets lines for their own running game against people", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const [present, elsewhere] = [MATING_GAME.slice(0, 4), ["b4N", "b5B"]];
  await play(...present);
  const position = /^TridGame@\S+ position (.*)/m.exec(
    fold((await white.state(id)).events).join("\n"),
  )[1];
  const disguised = position.replace(/ \S+ \S+ \d+ \d+$/, " - - 7 30");
  const own = [
    { actions: present },
    { actions: present.slice(0, 3) },
    { actions: MATING_GAME.slice(0, 9) },
    { position: disguised },
    {
      position: (await white.post("/tools/trid_position", { position, play: MATING_GAME[4] })).body
        .position,
    },
  ];
  for (const request of own) {
    for (const player of [white, black])
      assert.equal((await analyse(player, "trid", request)).body.reason, "own_game");
    assert.equal((await analyse(white, "trid", { ...request, think_ms: 0 })).status, 200);
  }
  const linesFor = async (client, actions) =>
    (await analyse(client, "trid", { actions })).body.lines?.length;
  const newt = await Client.guest(server, "newt");
  await newt.create({ seats: ["me", "bot:random"] });
  assert.deepEqual(
    [await linesFor(white, elsewhere), await linesFor(newt, present), await linesFor(newt, [])],
    [3, 3, 3],
  );
  assertError(await white.post("/studies/draft", { from: id }), 403, "forbidden");
  await black.command(id, "resign");
  assert.equal(await linesFor(white, present), 3);
});

test("the same holds for Carcassonne's map and for a mahjong hand", async (t) => {
  const server = await Server.start(t);
  const { white, play } = await startGame(server, {
    game: "carcassonne",
    seed: "a",
    options: { deck: "E" },
  });
  await play("draw");
  const [place] = (await analyse(new Client(server), "carcassonne", { actions: ["draw E"] })).body
    .actions;
  await play(place, "end_turn");
  assert.equal(
    (await analyse(white, "carcassonne", { actions: ["draw E", place, "meeple 1", "draw U"] })).body
      .reason,
    "own_game",
  );

  const hand = "hands 123m456p789s1122z - - - draws 9m";
  const { id } = await white.create({
    game: "mahjong",
    seats: ["me", "open", "bot:random", "bot:random"],
    position: hand,
    seed: "b",
  });
  await (await Client.guest(server, "newt")).post(`/games/${id}/join`);
  assert.equal((await analyse(white, "mahjong", { position: hand })).body.reason, "own_game");
  assert.equal(
    (await analyse(white, "mahjong", { position: hand.replace("9m", "8m") })).status,
    200,
  );
  const discards = async (client, typed) =>
    (await client.post("/tools/mahjong_discards", { hand: typed })).body.reason;
  assert.deepEqual(
    [
      await discards(white, "2211z987s456p9321m"),
      await discards(white, "1238m456p789s1122z"),
      await discards(new Client(server), "1239m456p789s1122z"),
    ],
    ["own_game", undefined, undefined],
  );
});

test("a copy of one's own running game gets no review, no drill and no bot", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const imported = async (text) => (await white.post("/imports", text)).body.games[0].id;
  const reviewOf = async (client, game) => (await client.post(`/games/${game}/review`)).body.reason;
  const copy = await imported(mated("otter"));
  const other = await imported("b4N b5B c4N c5B resign");
  assert.equal(await reviewOf(white, copy), undefined, "every game begins alike");

  await play(...MATING_GAME.slice(0, 6));
  assertError(await white.get(`/games/${copy}/review`), 403, "forbidden");
  const stranger = await Client.guest(server, "newt");
  assert.deepEqual(
    [await reviewOf(black, copy), await reviewOf(white, other), await reviewOf(stranger, copy)],
    ["own_game", undefined, undefined],
  );

  await white.call("PUT", "/me/names", { names: ["otter"] });
  await reviewedInsights(white, "trid");
  const { drill } = (await white.get("/drills/next?game=trid&kind=mistakes")).body;
  const giveUp = () => white.post(`/drills/${drill.id}`, { give_up: true });
  assert.equal((await giveUp()).body.reason, "own_game");

  const { position } = (await white.post("/tools/trid_position", { play: MATING_GAME.slice(0, 6) }))
    .body;
  const table = async (order) =>
    (await white.post("/games", { game: "trid", ...order })).body.reason;
  assert.deepEqual(
    [
      await table({ seats: ["bot:random", "me"], position }),
      await table({ seats: ["open", "me"], from: { game: copy, move: 6 } }),
      await table({ seats: ["me", "here:Ann"], position }),
      await table({ seats: ["bot:random", "me"], from: { game: other, move: 2 } }),
    ],
    ["own_game", "own_game", undefined, undefined],
  );

  await black.command(id, "resign");
  assert.equal(await reviewOf(white, copy), undefined);
  assert.equal((await giveUp()).status, 200);

  // A game that is older than the running one is no copy of it.
  const { id: next } = await white.create();
  await black.post(`/games/${next}/join`);
  for (const [index, action] of MATING_GAME.slice(0, 6).entries()) {
    const player = index % 2 ? black : white;
    await player.act(next, (await player.state(next)).prompt.id, action);
  }
  assert.equal((await analyse(white, "trid", { position })).body.reason, "own_game");
  assert.equal(await reviewOf(white, copy), undefined);
});

test("a player who has used their share of the engine is refused, and others are not", async (t) => {
  const server = await Server.start(t);
  const [otter, heron] = [await Client.guest(server, "otter"), await Client.guest(server, "heron")];
  // A mahjong hand is answered at once, whatever time is asked for.
  const ask = async (client) => (await analyse(client, "mahjong", { think_ms: 5000 })).body.reason;
  const reasons = [];
  for (let count = 0; count < 40; count++) reasons.push(await ask(otter));
  assert.ok(reasons.indexOf("engine_time") >= 24, `${reasons}`);
  assert.equal(await ask(heron), undefined);
  assert.equal((await analyse(otter, "trid", { think_ms: 0 })).status, 200);
});

test("the explorer counts the listed games and the caller's own, and no others", async (t) => {
  const server = await Server.start(t);
  async function finish(order, ...moves) {
    const game = await startGame(server, order);
    await game.play(...moves);
    await game.black.command(game.id, "resign");
    return game;
  }
  const listed = await finish({ listed: true }, "b4N", "b5B", "c4N");
  await finish({ listed: true }, "c4N", "b5B", "b4N", "c5B");
  await finish({ listed: true, options: { rotation: true } }, "b3W");
  await finish({}, "b3W");
  const { white } = await finish({}, "c3W");
  await white.post("/imports", mated("Me"));
  await white.post("/imports", '[White "Other"]\n\nb3W resign');
  await white.call("PUT", "/me/names", { names: ["Me"] });

  const explore = async (client, more) =>
    (await client.post("/openings", { game: "trid", ...more })).body;
  const rows = ({ moves }) => moves.map(({ label, wins, losses }) => `${label} ${wins}-${losses}`);
  assert.deepEqual(rows(await explore(new Client(server))), ["1. b4N 1-0", "1. c4N 1-0"]);
  assert.deepEqual(rows(await explore(white, { games: "mine" })), ["1. a4W 0-1", "1. c3W 1-0"]);
  assert.equal((await explore(white)).moves.length, 4);
  assert.deepEqual(
    (await explore(white, { actions: ["b4N"] })).games.map(({ id, players }) => [id, players]),
    [[listed.id, ["otter", "heron"]]],
  );
  assert.deepEqual(rows(await explore(white, { actions: ["b4N", "b5B", "c4N"] })), ["2… c5B 0-1"]);
});
