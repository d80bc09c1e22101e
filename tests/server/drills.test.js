// Drills from a player's own mistakes, and puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, fold, MATING_GAME } from "../support/client.js";
import { Server } from "../support/parlor.js";
import { mahjongLogs, mated, reviewedInsights } from "../support/study.js";

const [MINUTE, DAY] = [60_000, 24 * 3600_000];

const next = async (client, query) => (await client.get(`/drills/next?game=${query}`)).body;
const answer = async (client, { id }, action) =>
  (await client.post(`/drills/${id}`, action ? { action } : { give_up: true })).body;

async function student(t, game, ...files) {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  for (const file of files) await otter.post("/imports", file);
  await otter.call("PUT", "/me/names", { names: ["otter"] });
  await reviewedInsights(otter, game);
  return { server, otter };
}

test("a mistake comes back as a drill, and a missed one at growing intervals", async (t) => {
  const { server, otter } = await student(t, "trid", mated("otter"));
  const first = await next(otter, "trid&kind=mistakes&leak=mates");
  const { drill } = first;
  assert.deepEqual(Object.keys(drill), [
    "game",
    "seats",
    "options",
    "seat",
    "events",
    "actions",
    "id",
    "task",
    "is_repeat",
  ]);
  const move = Number(drill.id.split("-")[1]);
  const played = MATING_GAME[move - 1];
  assert.equal(fold(drill.events).filter((fact) => /^Move@\S+ action/.test(fact)).length, move - 1);
  assertError(
    await otter.post(`/drills/${drill.id}`, { action: "a1W-d8B" }),
    422,
    "illegal_action",
  );
  assert.deepEqual(server.column("SELECT count(*) FROM mistake_drill"), [0]);

  const missed = await answer(otter, drill, played);
  assert.deepEqual([missed.correct, missed.origin.played], [false, played]);
  assert.ok(missed.loss > 0.4 && drill.actions.includes(missed.best));
  assert.match(missed.reasons[0], /mate in \d/);
  const early = await answer(otter, drill, missed.best);
  assert.deepEqual([early.correct, early.loss, early.due_at], [true, 0, missed.due_at]);
  const after = await next(otter, "trid&kind=mistakes&leak=mates");
  assert.notEqual(after.drill?.id, drill.id);
  assert.deepEqual([after.fresh, after.next_due_at], [first.fresh - 1, missed.due_at]);

  const waits = [Math.ceil((missed.due_at - Date.now()) / (10 * MINUTE))];
  for (
    let due = missed.due_at;
    due !== null;
    waits.push(due && Math.round((due - Date.now()) / DAY))
  ) {
    server.sql("UPDATE mistake_drill SET due_at = 1");
    const again = (await next(otter, "trid&kind=mistakes")).drill;
    assert.deepEqual([again.id, again.is_repeat], [drill.id, true]);
    due = (await answer(otter, again, missed.best)).due_at;
  }
  assert.deepEqual(waits, [1, 1, 3, 7, 21, 60, null]);

  const heron = await Client.guest(server, "heron");
  assertError(await heron.post(`/drills/${drill.id}`, { action: played }), 404, "not_found");
  assert.equal(
    (await next(heron, `trid&kind=mistakes&from=${missed.origin.id}&move=${move}`)).drill,
    null,
  );
  assertError(
    await new Client(server).post(`/drills/${drill.id}`, { action: played }),
    401,
    "unauthorized",
  );
});

test("a mahjong drill shows only the player's hand, and any near-best choice counts", async (t) => {
  const { server, otter } = await student(t, "mahjong", ...mahjongLogs(1, "otter"));
  let nearBest = 0;
  for (const { move_in_the_game: move, candidates } of server.sql(
    "SELECT move_in_the_game, candidates FROM decision WHERE is_mistake",
  )) {
    const [id] = server.column("SELECT public_id FROM game");
    const { drill } = await next(otter, `mahjong&kind=mistakes&from=${id}&move=${move}`);
    const { frames, moves } = (await otter.get(`/games/${id}/history?seat=1`)).body;
    const seen = new Set(fold(frames.filter((_, frame) => moves[frame] < move).flat()));
    assert.deepEqual(
      fold(drill.events).filter((fact) => !seen.has(fact)),
      [],
    );
    const [best, second] = JSON.parse(candidates);
    const gap = second.result - best.result;
    if (Math.abs(gap - 0.025) < 0.002) continue;
    assert.equal((await answer(otter, drill, second.action)).correct, gap < 0.025, second.action);
    nearBest += gap < 0.025 ? 1 : 0;
  }
  assert.ok(nearBest > 0);
});

/** Finds the solution without a login, and then plays it. Returns the last verdict. */
async function solve(client, first) {
  for (let drill = first; ; ) {
    const { best } = await answer(new Client(client.server), drill);
    const verdict = await answer(client, drill, best);
    assert.equal(verdict.correct, true);
    if (!verdict.next) return verdict;
    drill = verdict.next;
  }
}

test("puzzles move a rating once each, and a wrong later step takes the gain back", async (t) => {
  const server = await Server.start(t);
  const [otter, heron, newt] = await Promise.all(
    ["otter", "heron", "newt"].map((name) => Client.guest(server, name)),
  );
  const { drill, rating, themes } = await next(otter, "trid&kind=puzzles&theme=mate_in_2");
  assert.deepEqual([rating, drill.task], [1000, "Mate in 2."]);
  assert.ok(themes.find(({ name }) => name === "attack_board").puzzles > 20);
  assert.equal((await next(otter, "trid&kind=puzzles&theme=mate_in_2")).drill.id, drill.id);
  const solved = await solve(otter, drill);
  assert.ok(solved.rating > 1000 && solved.puzzle.themes.includes("Mate in two"));
  assert.deepEqual([solved.due_at, (await solve(otter, drill)).rating], [null, solved.rating]);
  assert.notEqual((await next(otter, "trid&kind=puzzles&theme=mate_in_2")).drill.id, drill.id);

  const { best } = await answer(new Client(server), drill);
  const wrong = await answer(
    heron,
    drill,
    drill.actions.find((action) => action !== best),
  );
  assert.ok(!wrong.correct && wrong.loss > 0 && wrong.rating < 1000 && wrong.due_at > Date.now());
  assert.equal((await solve(heron, drill)).rating, wrong.rating);
  const halfway = await answer(newt, drill, best);
  assert.equal(halfway.puzzle, undefined);
  assert.equal((await answer(newt, halfway.next)).rating, wrong.rating);

  assertError(
    await otter.get("/drills/next?game=trid&kind=puzzles&theme=x"),
    422,
    "bad_option",
    /no theme/,
  );
  for (const id of ["trid-0-0", `${drill.id}1`, "trid", "7", "-"])
    assertError(await otter.post(`/drills/${id}`, { give_up: true }), 404, "not_found");
});

test("each game has a puzzle of the day, which is the same for everybody and can be solved", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  for (const game of ["trid", "carcassonne", "mahjong"]) {
    const { drill } = await next(otter, `${game}&kind=daily`);
    const day = Math.floor(Date.now() / DAY);
    const other = (await next(new Client(server), `${game}&kind=daily`)).drill;
    if (Math.floor((Date.now() - MINUTE) / DAY) === day) assert.deepEqual(other, drill);
    assert.ok((await solve(otter, drill)).rating > 1000);
  }
});

test("a wrong answer to a puzzle has a loss and a reason", async (t) => {
  const visitor = new Client(await Server.start(t));
  for (const game of ["trid", "carcassonne", "mahjong"]) {
    const { drill } = await next(visitor, `${game}&kind=puzzles`);
    const verdicts = [];
    for (const action of drill.actions) verdicts.push(await answer(visitor, drill, action));
    const wrong = verdicts.filter(({ correct }) => !correct);
    assert.ok(wrong.length > verdicts.length / 2, game);
    assert.deepEqual(
      wrong.filter(({ loss, reasons }) => loss <= 0 || reasons.length === 0),
      [],
    );
  }
});
