// A player's own games: their names, their reviews in the background, and the insights.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError, Client, MATING_GAME, startGame } from "../support/client.js";
import { countInLogs, statisticsInLogs } from "../support/mjlogCounts.js";
import { eventually, Server } from "../support/parlor.js";
import { outdateReviews } from "../support/reviews.js";
import { CORPUS, WITH_CORPUS } from "../support/samples.js";
import { mahjongLogs, mated, reviewedInsights } from "../support/study.js";
import { zip } from "../support/zip.js";

const setNames = (client, ...names) => client.call("PUT", "/me/names", { names });
const insights = async (client, query) => (await client.get(`/me/insights?game=${query}`)).body;
const valuesOf = ({ statistics }) =>
  Object.fromEntries(statistics.map(({ name, value }) => [name, value]));
const resigned = (white, black, date) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\nb4N resign\n`;

async function importing(t, ...files) {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const ids = [];
  for (const file of files) ids.push((await otter.post("/imports", file)).body.games[0].id);
  return { server, otter, ids };
}

test("the statistics equal an independent count from Tenhou's logs", WITH_CORPUS, async (t) => {
  const folder = join(CORPUS, "mahjong/mjlog");
  const logs = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .filter((log) => log.includes('<GO type="169"') && log.includes('n2="p2"'))
    .slice(0, 120);
  const { otter } = await importing(
    t,
    zip(Object.fromEntries(logs.map((log, index) => [`${index}.xml`, log]))),
  );
  await setNames(otter, "p2");
  const found = await insights(otter, "mahjong");
  const counted = statisticsInLogs(logs, 2);
  assert.equal(found.games, logs.length);
  assert.deepEqual(Object.keys(valuesOf(found)), Object.keys(counted));
  for (const { name, value, low, high, reference } of found.statistics) {
    assert.ok(
      Math.abs(value / counted[name] - 1) < 1e-8,
      `${name}: ${value}, not ${counted[name]}`,
    );
    assert.ok(low < value && value < high, name);
    // These are games of the top room, and so its figures lie near.
    if (name !== "mean_place") assert.ok(Math.abs(reference - value) < high - low, name);
  }
  assert.deepEqual(
    found.places.map(({ games }) => games),
    countInLogs(logs, 2).places,
  );
  assert.equal(
    found.trend.reduce((sum, { games }) => sum + games, 0),
    logs.length,
  );
});

test("mahjong's statistics agree with the stored hands, and each mistake is in one leak", async (t) => {
  const { server, otter } = await importing(t, ...mahjongLogs(3, "川獺"));
  assert.deepEqual((await otter.get("/me/names")).body.found[0], { name: "川獺", games: 3 });
  assert.equal((await insights(otter, "mahjong")).games, 0);
  await setNames(otter, "川獺");
  const found = await reviewedInsights(otter, "mahjong");
  const hands = server.sql("SELECT won, calls FROM mahjong_seat WHERE seat = 1");
  assert.equal(
    valuesOf(found).win_rate.toFixed(8),
    (hands.filter(({ won }) => won).length / hands.length).toFixed(8),
  );
  assert.deepEqual([found.games, found.reviewed, found.reference], [3, 3, "Tenhou's top room"]);
  const { low, high } = found.statistics.find(({ name }) => name === "mean_place");
  assert.ok(low >= 1 && high <= 4, "three games say little, but a place is from 1 to 4");
  assert.deepEqual(server.column("SELECT DISTINCT seat FROM review"), [1]);
  const [mistakes] = server.column("SELECT count(*) FROM decision WHERE is_mistake");
  assert.ok(mistakes > 10);
  assert.equal(
    found.leaks.reduce((sum, leak) => sum + leak.mistakes, 0),
    mistakes,
  );
  const [worst] = found.leaks;
  const { body } = await otter.get(`/me/mistakes?game=mahjong&leak=${worst.name}`);
  assert.equal(body.mistakes.length, Math.min(worst.mistakes, 50));
  assert.ok(
    body.mistakes.every(({ leak, opponents }) => leak === worst.name && opponents.length === 3),
  );
  assert.doesNotMatch(JSON.stringify(body), /discard|best/);
});

test("names count in their order, in later imports too, and only for their owner", async (t) => {
  const { server, otter, ids } = await importing(
    t,
    resigned("Ann", "Bob", "2024.01.01"),
    resigned("Ann", "Ann", "2024.01.02"),
  );
  const seatIn = async (client, id) => (await client.get(`/me/seats/${id}`)).body.seat;
  await setNames(otter, " Bob ", "Ann", "Zoe\u0308");
  assert.deepEqual([await seatIn(otter, ids[0]), await seatIn(otter, ids[1])], [1, null]);
  const later = (await otter.post("/imports", resigned("Zoë", "Cyd", "2024.01.03"))).body.games[0]
    .id;
  assert.equal(await seatIn(otter, later), 0);
  assert.deepEqual(valuesOf(await insights(otter, "trid")), {
    score_as_white: 1,
    score_as_black: 0,
    draw_rate: 0,
    mean_moves: 0.5,
    mean_board_moves: 0,
  });

  const heron = await Client.guest(server, "heron");
  await setNames(heron, "Ann");
  assert.deepEqual([(await insights(heron, "trid")).games, await seatIn(heron, ids[0])], [0, null]);
  await otter.call("DELETE", `/imports/${later}`);
  assert.equal((await insights(otter, "trid")).games, 1);
  await setNames(otter);
  assert.equal((await insights(otter, "trid")).games, 0);

  assertError(await setNames(otter, ""), 422, "bad_name", /1 to 64/);
  assertError(await setNames(otter, "x".repeat(65)), 422, "bad_name", /1 to 64/);
  assertError(await setNames(otter, ...Array(21).fill("x")), 422, "bad_name", /up to 20/);
});

test("games played here count as in a career, and the filters choose among all", async (t) => {
  const server = await Server.start(t);
  const { white, black, play } = await startGame(server);
  await play(...MATING_GAME);
  const [career] = (await white.get(`/players/${white.id}`)).body.careers;
  assert.deepEqual(valuesOf(await insights(white, "trid")), valuesOf(career));

  // A game from a chosen position counts in no statistics.
  const { id } = await white.create({ position: "start", options: { rotation: true } });
  await black.post(`/games/${id}/join`);
  await black.command(id, "resign");
  await white.post(
    "/imports",
    `[Option "queen_pawns=true"]\n${resigned("Me", "You", "2020.05.05")}`,
  );
  await setNames(white, "Me");
  const games = async (query) => (await insights(white, `trid&${query}`)).games;
  const queries = [
    "",
    "source=played",
    "source=imported",
    "to=2020-05-05",
    "to=2020-05-04",
    "from=2020-05-06",
    "rules=2",
    "rules=2+queen_pawns%3Dtrue",
  ];
  assert.deepEqual(await Promise.all(queries.map(games)), [2, 1, 1, 1, 0, 1, 1, 1]);
  const all = await reviewedInsights(white, "trid");
  assert.deepEqual(all.variants.find(({ name }) => name.includes("queen")).options, {
    queen_pawns: true,
  });
  assert.equal(all.statistics.find(({ name }) => name === "score_as_black")?.club, undefined);
  assert.equal(all.statistics.find(({ name }) => name === "score_as_white").club, 0);
  const clubFigure = async (query) =>
    (await insights(white, `trid&${query}`)).statistics.find(
      ({ name }) => name === "score_as_white",
    ).club;
  assert.deepEqual(
    await Promise.all(
      ["source=imported", "to=2020-05-05", "rules=2+queen_pawns%3Dtrue"].map(clubFigure),
    ),
    [0, null, null],
    "the club has played no game in that period, or by those rules",
  );
  assert.ok(all.leaks.some(({ name }) => name === "mates"));
  assertError(
    await white.get("/me/insights?game=trid&from=soon"),
    400,
    "malformed",
    /from is a day/,
  );
  assertError(await white.get("/me/insights?game=go"), 422, "bad_option");
  // The opponent has never asked, and so costs no review.
  assert.deepEqual(server.column("SELECT DISTINCT seat FROM review"), [0]);
});

test("the queue of reviews survives a crash", async (t) => {
  const days = ["01", "02", "03"].map((day) => mated("otter", "stoat", `2024.03.${day}`));
  const { server, otter } = await importing(t, ...days);
  await setNames(otter, "otter");
  await server.stop("SIGKILL");
  assert.ok(server.column("SELECT count(*) FROM review")[0] < 3);
  // Another server of a cluster would first wait for the lease to end.
  if (server.isOnPostgres) server.sql("UPDATE own_game SET review_at = 0 WHERE review_at > 0");
  await server.launch();
  await eventually(() => server.column("SELECT count(*) FROM review")[0] === 3, "three reviews");
});

test("the games of an earlier release count too, and their reviews are renewed", async (t) => {
  const server = await Server.start(t);
  const { white, play } = await startGame(server, { listed: true });
  await play(...MATING_GAME);
  await white.post("/imports", resigned("Me", "You", "2020.05.05"));
  await setNames(white, "Me");
  const before = await reviewedInsights(white, "trid");
  await outdateReviews(server);
  await setNames(white, "Me");
  assert.deepEqual(await reviewedInsights(white, "trid"), before);
  assert.equal((await white.post("/openings", { game: "trid" })).body.moves.length, 2);
});

test("a deleted player leaves no name, drill, rating or study behind", async (t) => {
  const { server, otter } = await importing(t, mated("otter"));
  await setNames(otter, "otter");
  await reviewedInsights(otter, "trid");
  for (const kind of ["mistakes", "puzzles"]) {
    const { drill } = (await otter.get(`/drills/next?game=trid&kind=${kind}`)).body;
    await otter.post(`/drills/${drill.id}`, { give_up: true });
  }
  await otter.post("/studies", { game: "trid" });
  const tables = [
    "student",
    "own_name",
    "own_game",
    "mistake_drill",
    "puzzle_attempt",
    "puzzle_rating",
    "study",
  ];
  const counts = () => tables.map((table) => server.column(`SELECT count(*) FROM ${table}`)[0]);
  assert.deepEqual(counts(), Array(tables.length).fill(1));
  assert.equal((await otter.post("/me/delete")).status, 200);
  assert.deepEqual(counts(), Array(tables.length).fill(0));
  await eventually(
    () => server.column("SELECT count(*) FROM seat_tally")[0] === 0,
    "the import to go",
  );
});
