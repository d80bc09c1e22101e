import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertError, Client, fold, MATING_GAME, startGame } from "../support/client.js";
import { register } from "../support/mail.js";
import { eventually, jsonLines, PARLOR, parlor, Server, SQLITE_ONLY } from "../support/parlor.js";
import { finishedReview, outdateReviews } from "../support/reviews.js";

test("parlor review names the move that let the mate happen, and no move without a choice", () => {
  const { status, stdout } = parlor(
    ["review", "--json", "--think-ms", "50", "-"],
    MATING_GAME.join(" "),
  );
  const decisions = jsonLines(stdout);
  assert.equal(status, 0);
  for (const { move, seat, played, best, loss } of decisions) {
    assert.deepEqual([seat, played], [(move - 1) % 2, MATING_GAME[move - 1]]);
    assert.ok(loss >= 0 && (played !== best || loss === 0));
  }
  const [castling, mate] = decisions.slice(-2);
  assert.deepEqual([castling.played, castling.mistake, mate.mistake], ["O-O", true, false]);
  assert.equal(parlor(["review", "-"], "b2W-b7B").status, 1);
  assert.match(parlor(["review"]).stderr, /either files, or --player/);
});

test("parlor review gives a mistake's losses and reasons, and ends with the accuracy", () => {
  const review = (...flags) =>
    parlor(["review", "--think-ms", "20", ...flags, "-"], MATING_GAME.join(" ")).stdout;
  const text = review();
  assert.match(text, /"O-O" is a mistake: .* pawns and \d+% in the chance to win\. It allows mate/);
  assert.match(text, /White has an accuracy of \d+\.\d\n.*Black has an accuracy of \d+\.\d\n/);
  const lines = jsonLines(review("--json"));
  assert.match(lines.at(-2).reasons[0], /^It allows mate in 1: /);
  assert.deepEqual(
    lines.filter(({ accuracy }) => accuracy?.length === 2),
    [lines.at(-1)],
  );
});

test("a mistake loses both value and result, and its reasons are in the caller's language", async (t) => {
  const { id, white, play } = await startGame(await Server.start(t));
  await play(...MATING_GAME);
  const review = await finishedReview(white, id);
  const { decisions, near_tie, result_near_tie, accuracy } = review;
  assert.deepEqual([review.measure, review.outdated], ["win_chance", false]);
  for (const { played, loss, result_loss, mistake, reasons, candidates } of decisions) {
    const own = candidates.find(({ action }) => action === played);
    assert.ok(Math.abs(candidates[0].result - own.result - result_loss) < 0.002);
    assert.equal(mistake, loss >= near_tie && result_loss >= result_near_tie);
    assert.equal(reasons.length > 0, mistake);
  }
  assert.deepEqual(decisions.at(-1).results, [0, 1]);
  assert.ok(accuracy.length === 2 && accuracy.every((figure) => figure > 0 && figure < 100));
  const german = await white.get(`/games/${id}/review`, { "Accept-Language": "de-AT" });
  assert.match(german.body.decisions.at(-2).reasons[0], /^Der Zug lässt ein Matt in 1 zu: /);
});

test("accuracy is a mean over a seat's decisions, and a seat without any has none", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play(MATING_GAME[0]);
  await white.command(id, "resign");
  await finishedReview(white, id);
  const accuracyAt = async (loss) => {
    server.sql(`UPDATE decision SET result_loss = ${loss}`);
    return (await finishedReview(white, id)).accuracy;
  };
  assert.deepEqual(await accuracyAt(0), [100, null]);
  const [[once], [twice]] = [await accuracyAt(0.05), await accuracyAt(0.1)];
  assert.ok(once < 100 && Math.abs((once * once) / 100 - twice) < 0.2);
});

test("an older reviewer's review opens whole, and is replaced only on request", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play(...MATING_GAME.slice(0, 4));
  await white.command(id, "resign");
  const fresh = await finishedReview(white, id);
  await outdateReviews(server);
  const old = {
    ...fresh,
    outdated: true,
    accuracy: [null, null],
    decisions: fresh.decisions.map((decision) => ({
      ...decision,
      ...{ result_loss: null, results: null, reasons: null },
      candidates: decision.candidates.map(({ result, ...rest }) => rest),
    })),
  };
  const route = `/games/${id}/review`;
  assert.deepEqual((await white.post(route)).body, old);
  assert.equal((await white.get(`${route}?renew=true`)).body.status, "none");
  assertError(await white.post(`${route}?renew=please`), 400, "malformed");
  assert.deepEqual(await finishedReview(white, id, "?renew=true"), fresh);
  assert.deepEqual((await white.get(route)).body, fresh);

  await outdateReviews(server);
  server.sql("UPDATE decision SET is_mistake = TRUE");
  const review = (...flags) =>
    parlor(["review", "--db", server.db, "--player", "otter", ...flags]).stdout;
  assert.match(review(), /^Games reviewed: 0 now, 1 before/);
  assert.equal(jsonLines(review("--json"))[0].result_loss, null);
  assert.match(review("--renew"), /^Games reviewed: 1 now/);
  assert.deepEqual(await finishedReview(white, id), fresh);
});

test("a game is reviewed only once it is over, and the review is stored", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  const route = `/games/${id}/review`;
  await play("b2W-b4N", "b7B-b5B");
  for (const answer of [
    white.post(route),
    white.get(route),
    white.get(`/games/${id}/history?seat=1`),
  ]) {
    assertError(await answer, 403, "forbidden");
  }
  assert.equal((await white.get(`/games/${id}/history`)).body.moves, undefined);

  await white.command(id, "resign");
  const anybody = new Client(server);
  assert.equal((await anybody.get(route)).body.status, "none");
  assert.equal((await anybody.post(route)).body.status, "queued");
  await eventually(async () => (await anybody.post(route)).body.status === "done");
  const { body } = await anybody.get(route);
  assert.deepEqual(
    [body.unit, body.decisions.map(({ played }) => played)],
    ["pawns", ["b2W-b4N", "b7B-b5B"]],
  );
  await server.crashAndRestart();
  assert.deepEqual((await anybody.get(route)).body, body);
});

test("parlor review says the same on one core as on all", () => {
  const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  const args = ["review", "--json", "-"];
  const carcassonne = `[Game "carcassonne"] [Secret "a"] [Option "deck=E U"] [Option "max_tiles=9"]
    draw "place 1 0 R270" end_turn draw "place 0 1 R0" end_turn`;
  for (const input of [MATING_GAME.slice(0, 4).join(" "), carcassonne]) {
    const alone = execFileSync("taskset", ["-c", core, PARLOR, ...args], { input }).toString();
    assert.ok(jsonLines(alone).length >= 4);
    assert.equal(parlor(args, input).stdout, alone);
  }
});

test(
  "a review's decisions come in order, and it is neither done nor stored before the last",
  SQLITE_ONLY,
  async (t) => {
    const server = await Server.start(t);
    const { id, white, play } = await startGame(server);
    await play(...MATING_GAME.slice(0, 6));
    await white.command(id, "resign");
    const route = `/games/${id}/review`;

    // The review cannot be stored, so it stays unfinished for as long as the test needs.
    const unlock = await server.lockDatabase();
    const anybody = new Client(server);
    const collected = [];
    const last = await eventually(async () => {
      const { body } = await anybody.post(`${route}?offset=${collected.length}`);
      assert.deepEqual([body.status, body.decisions], ["queued", []]);
      collected.push(...body.decisions_so_far);
      return collected.length === body.decision_count && body;
    });
    assert.equal(last.progress, 1);
    assert.deepEqual(
      collected.map(({ move }) => move),
      [1, 2, 3, 4, 5, 6],
    );
    assert.deepEqual(server.column("SELECT count(*) FROM review"), [0]);
    assertError(await anybody.get(`${route}?offset=-1`), 400, "malformed");

    await unlock();
    const whole = await eventually(async () => {
      const { body } = await anybody.post(route);
      return body.status === "done" && body;
    });
    assert.deepEqual(whole.decisions, collected);
    assert.deepEqual([whole.decision_count, whole.decisions_so_far], [6, []]);
  },
);

test("review --db reviews only an account's own moves", async (t) => {
  const server = await Server.start(t);
  const [account, namesake] = [
    await register(server, "Otter"),
    await Client.guest(server, "Otter"),
  ];
  for (const player of [account, namesake]) {
    const seats = ["me", "bot:random", "bot:random"];
    const { id } = await player.create({
      game: "mahjong",
      seats,
      pace: "instant",
      options: { length: "east" },
    });
    await player.command(id, "resign");
    await player.nextPrompt(id);
  }
  const review = () => parlor(["review", "--db", server.db, "--player", "otter"]).stdout;
  assert.match(review(), /^Games reviewed: 1 now/);
  server.sql("UPDATE decision SET is_mistake = TRUE");
  assert.ok(server.column("SELECT count(*) FROM decision")[0] > 0);
  assert.equal(review(), "Games reviewed: 0 now, 1 before. The costliest mistakes:\n");
});

test("review --db takes one player's games, resumes, and lists the worst, beside the server", async (t) => {
  const server = await Server.start(t);
  const play = () =>
    parlor(
      `arena mahjong --bot easy --bot random --bot normal --games 3 --option length=east --json --db ${server.db}`.split(
        " ",
      ),
    );
  const review = (...flags) =>
    parlor(["review", "--db", server.db, "--player", "Random bot", ...flags]);
  const [id] = JSON.parse(play().stdout).ids;
  assert.match(review().stdout, /^Games reviewed: 3 now, 0 before/);
  assert.match(review().stdout, /^Games reviewed: 0 now, 3 before/);
  const losses = jsonLines(review("--json").stdout).map(({ result_loss }) => result_loss);
  assert.deepEqual(
    losses,
    server.column(
      "SELECT result_loss FROM mahjong_decision WHERE is_mistake ORDER BY 1 DESC LIMIT 20",
    ),
  );
  assert.match(
    parlor(["review", "--db", server.db, "--player", "heron"]).stderr,
    /no finished game has a player "heron"/,
  );

  // The page's review is a full one of every seat, and shows each decision as its seat saw it.
  const anybody = new Client(server);
  const { decisions } = await eventually(async () => {
    const { body } = await anybody.post(`/games/${id}/review`);
    return body.status === "done" && body;
  });
  assert.deepEqual([...new Set(decisions.map(({ seat }) => seat))].sort(), [0, 1, 2]);
  const { move, played, candidates } = decisions.find(
    ({ seat, played }) => seat === 2 && played.startsWith("discard"),
  );
  assert.deepEqual(Object.keys(candidates.find(({ action }) => action === played).notes).sort(), [
    "danger",
    "shanten",
    "useful",
    "value",
  ]);
  const weighed = (own) =>
    decisions.filter(
      ({ seat, played, mistake }) => seat === own && !mistake && played.startsWith("discard"),
    );
  for (const seat of [0, 1, 2]) assert.ok(weighed(seat).some((one) => one.candidates.length > 2));
  const { frames, moves } = (await anybody.get(`/games/${id}/history?seat=2`)).body;
  // Node's fetch asks for gzip, and unpacks it.
  const packed = await fetch(`${server.url}/api/v1/games/${id}/history?seat=2`);
  assert.equal(packed.headers.get("content-encoding"), "gzip");
  assert.deepEqual(await packed.json(), { frames, moves });
  const view = fold(frames.filter((_, i) => moves[i] < move).flat());
  assert.ok(
    view.includes("MahjongGame@1 currentPlayer Player@2") &&
      view.includes("MahjongGame@1 phase turn"),
  );
});
