// The game of docs/adding-a-game.md, in a program that differs from ours by its registries alone.
import "../support/goofspiel.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { assertError, Client, fold, startGame } from "../support/client.js";
import { assertDocumentedQueries, blocksOf, textOf } from "../support/docs.js";
import { PARLOR, ROOT, Server, verify } from "../support/parlor.js";
import { CATALOGUES, pageKeyFaults } from "../support/phrases.js";
import { playOut } from "../support/tables.js";

const game = "goofspiel";
const PAGE = "docs/adding-a-game.md";

test("a game against a bot is played on a socket, outlives a crash, and verifies", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const { id } = await otter.create({ game, seats: ["me", "bot:random"], pace: "instant" });
  const stream = await otter.stream(id);
  stream.send({ prompt: stream.snapshot.prompt.id, action: "bid 4" });
  await stream.next("ok");
  await server.crashAndRestart();

  const { prompt } = await otter.nextPrompt(id);
  assert.deepEqual(prompt.actions, ["bid 1", "bid 2", "bid 3", "bid 5", "bid 6", "bid 7"]);
  const refused = await otter.act(id, prompt.id, "bid 4");
  assertError(refused, 422, "illegal_action", /played your 4 already/);
  assert.equal(refused.body.reason, "spent");
  const scores = (await playOut(otter, id)).results.map(({ score }) => score);

  // The rules once more, from nothing but the stored bids and the prizes that the players saw.
  const bids = server.column("SELECT move_notation FROM move ORDER BY move_in_the_game");
  const bidOf = (round, seat) => Number(bids[2 * round + seat].replace("bid ", ""));
  const facts = fold((await otter.stream(id)).snapshot.events);
  const prizeOf = (round) =>
    Number(facts.find((fact) => fact.startsWith(`Round@${round} prize `)).split(" ")[2]);
  const takenBy = (seat) =>
    [0, 1, 2, 3, 4, 5, 6]
      .filter((round) => bidOf(round, seat) > bidOf(round, 1 - seat))
      .reduce((sum, round) => sum + prizeOf(round), 0);
  assert.deepEqual([0, 1].map(takenBy), scores);
  assert.deepEqual(
    server.column(
      "SELECT total(points) FROM seat LEFT JOIN scoring USING (game_id, seat) GROUP BY seat",
    ),
    scores,
  );
  assert.deepEqual(server.column("SELECT count(*) FROM move"), [14]);
  server.assertConsistent();

  const { text } = await otter.get(`/games/${id}/record`);
  const verdict = verify(text);
  assert.deepEqual([verdict.game, verdict.ok, verdict.scores], [game, true, scores]);
});

test("a bid is its seat's secret until both are made, and SQL has it all along", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { game, seed: "manual" });
  const viewers = [white, black, new Client(server)];
  const streams = await Promise.all(viewers.map((viewer) => viewer.stream(id)));
  const bidsOnStreams = () =>
    Promise.all(
      streams.map(async (stream) => {
        await stream.next("update");
        const events = stream.messages.flatMap((message) => message.events ?? []);
        return fold(events).filter((fact) => fact.includes(" bid"));
      }),
    );

  await play("bid 7");
  assert.deepEqual(await bidsOnStreams(), [["Round@0 bid0 7"], [], []]);
  await play("bid 2");
  assert.deepEqual(await bidsOnStreams(), Array(3).fill(["Round@0 bid0 7", "Round@0 bid1 2"]));
  await play("bid 3");
  assertDocumentedQueries(server.db, id, "adding-a-game");
});

test("its catalogues have what its page and the server say", async (t) => {
  const { games } = (await new Client(await Server.start(t)).get("/rules")).body;
  const web = "examples/goofspiel/web";
  assert.equal(CATALOGUES.filter((book) => book.startsWith(web)).length, 2);
  assert.deepEqual(pageKeyFaults(web, games), []);
});

test("the released program has none of it", () => {
  const hasIt = (program) => readFileSync(resolve(ROOT, program)).includes("Goofspiel");
  assert.deepEqual([PARLOR, process.env.PARLOR_RELEASED].map(hasIt), [true, false]);
});

test("each excerpt in the manual is from the file that is linked before it", () => {
  const squeezed = (code) => code.replace(/\s+/g, " ").trim();
  const page = textOf(PAGE);
  const excerpts = blocksOf(PAGE).filter(({ language }) => !["sh", "sql"].includes(language));
  assert.ok(excerpts.length >= 8);
  for (const { text } of excerpts) {
    const links = [...page.slice(0, page.indexOf(text)).matchAll(/\]\((\.\.\/examples\/.*?)\)/g)];
    const file = join("docs", links.at(-1)[1]);
    assert.ok(squeezed(textOf(file)).includes(squeezed(text)), `${file} does not have\n${text}`);
  }
});
