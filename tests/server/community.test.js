import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, Client, MATING_GAME, startGame } from "../support/client.js";
import { eventually, Server, SQLITE_ONLY } from "../support/parlor.js";
import { ageGames } from "../support/tables.js";

const BLACK_TO_START =
  "4/4/DDDD/NBBN,4/4/4/4,nbbn/dddd/4/4,QL1w:DD/RQ,QL6b:rq/dd,KL1w:DD/KR,KL6b:kr/dd b KQkq - 0 1";

const read = async (client, path) => (await client.get(path)).body;
const figuresOf = ({ statistics }) =>
  Object.fromEntries(statistics.map(({ name, value }) => [name, value]));

async function register(client) {
  await client.post("/accounts", { name: client.name, password: "under the bridge" });
}

/** A game of Tri-D chess that `loser`, as Black, resigns at once. */
async function beat(winner, loser, order = {}) {
  const { id } = await winner.create({ rated: true, ...order });
  await loser.post(`/games/${id}/join`);
  await loser.command(id, "resign");
  return id;
}

/** A game among random bots, and the profile of that bot. */
async function botsPlay(server, order) {
  const host = await Client.guest(server, "otter");
  const { id, seats } = await host.create({ pace: "instant", rated: true, ...order });
  const { results } = await host.nextPrompt(id);
  return { results, ...(await read(host, `/players/${seats[0].player.id}`)) };
}

test("a rated game changes both ratings once, however many endings race", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { rated: true });
  const newcomer = { rating: 1500, uncertainty: 250, games: 0 };
  const ratings = async () => (await read(new Client(server), `/games/${id}/ratings`)).ratings;
  assert.deepEqual((await ratings())[1], { seat: 1, ...newcomer, change: null });

  await Promise.all([white, black, white, black].map((player) => player.command(id, "resign")));
  await server.crashAndRestart();
  await black.command(id, "resign");
  const { results } = await white.state(id);
  assert.deepEqual(
    await ratings(),
    results.map(({ seat, place }) => ({ seat, ...newcomer, change: place === 1 ? 79 : -79 })),
  );
  assert.deepEqual(server.column("SELECT games FROM rating"), [1, 1]);

  const next = await white.create();
  const [own, open] = (await read(white, `/games/${next.id}/ratings`)).ratings;
  assert.deepEqual([own.rating, own.uncertainty], [results[0].place === 1 ? 1579 : 1421, 242]);
  assert.equal(open.rating, null);
});

test("a loss on time is rated only once the loser has moved, and never a bot's", async (t) => {
  const server = await Server.start(t);
  const ended = () =>
    eventually(() => server.column("SELECT ending FROM game").every((end) => end === "timeout"));
  const { white } = await startGame(server, { rated: true, clock: { bank: 0.001 } });
  await white.create({ seats: ["bot:strong", "me"], rated: true, clock: { bank: 0.001 } });
  await ended();
  assert.deepEqual(server.column("SELECT games FROM rating"), []);
  const second = await startGame(server, { rated: true, clock: { per_move: 600 } });
  await second.play("b4N", "b5B");
  await ageGames(server, 3_600_000);
  // After a restart, a clock waits until its player is back.
  await second.white.state(second.id);
  await ended();
  assert.deepEqual(server.column("SELECT games FROM rating"), [1, 1]);
});

test("a game and its ratings are stored together or not at all", SQLITE_ONLY, async (t) => {
  const server = await Server.start(t);
  const { id, black } = await startGame(server, { rated: true });
  server.sql("CREATE TRIGGER fail BEFORE INSERT ON rating BEGIN SELECT raise(ABORT, 'no'); END");
  assertError(await black.command(id, "resign"), 503, "unavailable");
  const stored = () =>
    server.column("SELECT status || ' ' || (SELECT count(*) FROM rating_change) FROM game");
  assert.deepEqual(stored(), ["playing 0"]);
  server.sql("DROP TRIGGER fail");
  await black.command(id, "resign");
  assert.deepEqual(stored(), ["finished 2"]);
});

test("an unrated game counts in the statistics alone, and an arranged or aborted one nowhere", async (t) => {
  const server = await Server.start(t);
  const { white, black, play } = await startGame(server);
  await play(...MATING_GAME);
  await beat(white, black, { seed: "known" });
  await beat(white, black, { position: BLACK_TO_START });
  await white.command((await white.create({ rated: true })).id, "cancel");

  const [career] = (await read(white, `/players/${white.id}`)).careers;
  assert.deepEqual([career.games, career.wins, career.losses, career.rated], [1, 0, 1, null]);
  assert.deepEqual(figuresOf(career), {
    score_as_white: 0,
    draw_rate: 0,
    mean_moves: 8,
    mean_board_moves: 1,
  });
  assert.equal(figuresOf((await read(white, `/players/${black.id}`)).careers[0]).score_as_black, 1);
  assert.equal((await read(white, `/players/${white.id}/games`)).games.length, 3);
});

test("Carcassonne's points by feature are those that were paid", async (t) => {
  const server = await Server.start(t);
  const { results, careers } = await botsPlay(server, {
    game: "carcassonne",
    seats: Array(4).fill("bot:random"),
    options: { abbot: true, traders: true },
  });
  const paid = (reasons) =>
    server.column(
      `SELECT coalesce(sum(points), 0) / 4.0 FROM scoring WHERE reason IN (${reasons})`,
    )[0];
  const { mean_score, ...parts } = figuresOf(careers[0]);
  assert.equal(mean_score, results.reduce((sum, { score }) => sum + score, 0) / 4);
  assert.equal(
    Object.values(parts).reduce((sum, points) => sum + points),
    mean_score,
  );
  assert.deepEqual(
    [parts.city_points, parts.road_points, parts.cloister_points, parts.field_points],
    ["'city'", "'road'", "'cloister', 'garden'", "'field'"].map(paid),
  );
});

test("a mahjong bot in three seats has three results and one rating change", async (t) => {
  const server = await Server.start(t);
  const { careers } = await botsPlay(server, {
    game: "mahjong",
    seats: Array(3).fill("bot:random"),
    options: { length: "east" },
  });
  const [{ rated, ...career }] = careers;
  assert.deepEqual([career.games, rated.games, rated.wins, rated.losses], [3, 1, 1, 2]);
  assert.deepEqual([rated.rating, rated.rank], [1500, null]);
  const figures = figuresOf(career);
  assert.deepEqual([figures.mean_place, figures.mean_place_of_three], [undefined, 2]);
  for (const rate of ["win_rate", "deal_in_rate", "riichi_rate", "call_rate"])
    assert.ok(figures[rate] >= 0 && figures[rate] <= 1, rate);
});

test("a leaderboard ranks accounts in good standing by their conservative rating", async (t) => {
  const server = await Server.start(t);
  const players = [];
  for (const name of ["otter", "heron", "newt", "vole"])
    players.push(await Client.guest(server, name));
  const [otter, heron, newt, vole] = players;
  const board = async () => (await read(otter, "/leaderboards/trid")).leaders;
  const ranks = async () => (await board()).map(({ rank, player }) => `${rank} ${player.name}`);
  await register(heron);
  await beat(otter, heron);
  await beat(newt, vole);
  assert.deepEqual(await ranks(), ["1 heron"]);
  await register(otter);
  await register(newt);
  assert.deepEqual(await ranks(), ["1 otter", "1 newt", "3 heron"]);

  const { id } = await otter.create({ rated: true });
  await newt.post(`/games/${id}/join`);
  for (const player of [otter, newt]) await player.command(id, "offer_draw");
  const { player: _, ...first } = (await board())[0];
  assert.deepEqual(first, {
    ...{ rank: 1, rating: 1579, uncertainty: 234, conservative: 876 },
    ...{ games: 2, wins: 1, draws: 1, losses: 0, points: 1.5 },
  });
  const { graph, ...rated } = (await read(newt, `/players/${otter.id}`)).careers[0].rated;
  assert.deepEqual(rated, first);
  assert.deepEqual(
    graph.map(({ uncertainty }) => uncertainty),
    [242, 234],
  );
  assert.deepEqual((await read(otter, "/leaderboards/mahjong")).leaders, []);

  server.sql(`UPDATE player SET banned_at = 1 WHERE id = ${newt.id};
    UPDATE player SET deleted_at = 1 WHERE id = ${heron.id}`);
  assert.deepEqual(await ranks(), ["1 otter"]);
  assertError(await otter.get(`/players/${heron.id}`), 404, "not_found");
  assertError(await otter.get(`/players/${heron.id}/games`), 404, "not_found");
  server.sql("UPDATE player SET banned_at = NULL");
  assert.deepEqual(await ranks(), ["1 otter", "1 newt"]);
});

test("a profile gives strangers the result of an unlisted game, but not the way to it", async (t) => {
  const server = await Server.start(t);
  const { id: unlistedNow, white, black } = await startGame(server);
  const { id: listedNow } = await white.create({ listed: true, seats: ["me", "bot:random"] });
  const unlisted = await beat(white, black);
  const listed = await beat(black, white, { listed: true });

  const history = async (reader) => (await read(reader, `/players/${white.id}/games`)).games;
  for (const stranger of [new Client(server), await Client.guest(server, "newt")]) {
    assert.deepEqual(
      (await history(stranger)).map(({ id, seat, results }) => [id, results[seat].result]),
      [
        [listed, "lose"],
        [null, "win"],
      ],
    );
    const { text, body } = await stranger.get(`/players/${white.id}`);
    assert.deepEqual(
      body.playing.map(({ id }) => id),
      [listedNow],
    );
    assert.ok(!text.includes(unlisted) && !text.includes(unlistedNow));
  }
  for (const reader of [white, black]) {
    const { id, change } = (await history(reader))[1];
    assert.deepEqual([id, change], [unlisted, 79]);
  }
});

test("the lobby has the listed tables, and does not change when a move is made", async (t) => {
  const server = await Server.start(t);
  const { id: playing, white, black, play } = await startGame(server, { listed: true });
  const { id: open } = await white.create({ listed: true });
  await register(black);
  await white.create({ listed: true, seats: ["me", "player:heron"] });
  await white.create();
  await startGame(server);
  await beat(white, black, { listed: true });
  await white.command((await white.create({ listed: true })).id, "cancel");

  const { body, text } = await new Client(server).get("/lobby");
  assert.deepEqual(
    [body.open, body.playing].map((games) => games.map(({ id }) => id)),
    [[open], [playing]],
  );
  await play("b4N");
  for (const reader of [white, black]) assert.equal((await reader.get("/lobby")).text, text);
});

test("a wrong address is refused with its cause", async (t) => {
  const visitor = new Client(await Server.start(t));
  assertError(await visitor.get("/players/otter"), 400, "malformed", /id is a number/);
  assertError(await visitor.get("/players/7"), 404, "not_found", /no player 7/);
  assertError(await visitor.get("/players/7/games?offset=-1"), 400, "malformed", /offset/);
  assertError(await visitor.get("/leaderboards/go"), 404, "not_found", /the games are: trid/);
  assertError(await visitor.get("/games/nowhere/ratings"), 404, "not_found", /nowhere/);
  assertError(await visitor.get("/lobby/stream"), 400, "malformed", /WebSocket/);
});

test("among 100,000 games, long lists turn their pages", SQLITE_ONLY, async (t) => {
  const server = await Server.start(t);
  const { white, black } = await startGame(server, { listed: true });
  await beat(white, black);
  // White has played a different player in each game. One in ten of them has an account.
  const series = "FROM generate_series(3, 100002)";
  server.sql(`BEGIN;
    INSERT INTO player (id, name, account_name, password_hash, created_at)
      SELECT value, value, iif(value % 10, NULL, value), iif(value % 10, NULL, ''), 0 ${series};
    CREATE TEMP TABLE copies AS SELECT game.* FROM game, generate_series(1, 100000) WHERE id = 2;
    UPDATE copies SET id = rowid + 2, public_id = rowid, end_time = 200000 - rowid, listed = TRUE;
    INSERT INTO game SELECT * FROM copies;
    INSERT INTO seat (game_id, seat, player_id, name, place, result_id, score, points_won)
      SELECT value, 0, ${white.id}, 'otter', 1, 3, 1, 1 ${series}
      UNION ALL SELECT value, 1, value, value, 2, 4, 0, 0 ${series};
    INSERT INTO played SELECT id, ${white.id}, end_time FROM copies;
    INSERT INTO rating_change SELECT value, ${white.id}, 'trid', value, 25, 8, 26, 8 ${series};
    INSERT INTO rating (player_id, kind, mu, sigma, conservative, games, ranked)
      SELECT value, 'trid', 25 + value / 300.0, 0, 1500 + value / 10, 1, value % 10 = 0 ${series};
    COMMIT`);

  const { games, more } = await read(white, `/players/${white.id}/games?offset=50`);
  assert.deepEqual([games.length, games[0].id, more], [50, "50", true]);
  const last = await read(white, "/leaderboards/trid?offset=9950");
  assert.deepEqual([last.leaders[0].rank, last.leaders.at(-1).rank, last.more], [9951, 1e4, false]);

  const mine = await read(white, "/me/games?offset=50");
  assert.deepEqual([mine.games.length, mine.games[0].id], [50, "49"]);
});
