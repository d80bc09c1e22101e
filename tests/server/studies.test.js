// Studies: trees of variations that are saved, shared and exported.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertError, Client, fold } from "../support/client.js";
import { Server, verify } from "../support/parlor.js";
import { FIXTURES } from "../support/samples.js";

const NODES = [
  { parent: -1, action: "b4N", comment: "The {best} start;\n<b>really</b>)\u001b" },
  { parent: 0, action: "b5B" },
  { parent: 0, action: "c5B", comment: "Also fine" },
  { parent: 2, action: "c4N" },
  { parent: 2, action: "c3W" },
  { parent: 1, action: "Nb3W" },
];

async function author(t) {
  return Client.guest(await Server.start(t), "otter");
}

test("a study is saved, read by its link, and exported with its variations", async (t) => {
  const otter = await author(t);
  const sent = { game: "trid", title: ' My "plan" ', comment: "From the start", nodes: NODES };
  const { status, body: saved } = await otter.post("/studies", sent);
  assert.equal(status, 201);
  const stranger = new Client(otter.server);
  const { body } = await stranger.get(`/studies/${saved.id}`);
  assert.deepEqual(body, saved);
  assert.deepEqual(
    [body.title, body.author.name, body.content.nodes[1]],
    ['My "plan"', "otter", { parent: 0, action: "b7B-b5B", label: "1… b5B" }],
  );

  const { text } = await stranger.get(`/studies/${saved.id}/record`);
  assert.equal(
    text.split("\n\n")[1],
    "{From the start}\n1. b2W-b4N {The (best) start; <b>really</b>)} b7B-b5B (c7B-c5B {Also fine} c2W-c4N (c2W-c3W))\n2. a1W-b3W\n*\n",
  );
  assert.deepEqual([verify(text).ok, verify(text).actions], [true, 3]);

  const change = (revision) =>
    otter.call("PUT", `/studies/${saved.id}`, { ...body.content, title: "Better", revision });
  assert.equal((await change(1)).body.revision, 2);
  assertError(await change(1), 409, "conflict", /changed elsewhere/);
  assert.deepEqual(
    (await otter.get("/studies")).body.studies.map(({ title }) => title),
    ["Better"],
  );
  await otter.call("DELETE", `/studies/${saved.id}`);
  assertError(await stranger.get(`/studies/${saved.id}`), 404, "not_found");
});

test("a study that breaks the rules or a limit is refused, with the cause", async (t) => {
  const otter = await author(t);
  const save = (more) => otter.post("/studies", { game: "trid", ...more });
  assertError(
    await save({ nodes: [...NODES, { parent: 3, action: "Qd1W" }] }),
    422,
    "illegal_action",
    /^action 7/,
  );
  for (const parent of [-2, 0, 9])
    assertError(
      await save({ nodes: [{ parent, action: "b4N" }] }),
      400,
      "malformed",
      /earlier node/,
    );
  assertError(await save({ title: "é".repeat(101) }), 422, "bad_text", /at most 100/);
  assertError(await save({ comment: "x".repeat(2001) }), 422, "bad_text", /at most 2000/);
  // Each move is a variation within the one before.
  const nested = [];
  for (let depth = 0, parent = -1, line = []; depth < 33; depth++) {
    const { actions } = (
      await otter.post("/analysis", { game: "trid", actions: line, think_ms: 0 })
    ).body;
    const action = actions[(7 * depth) % actions.length];
    nested.push({ parent, action }, { parent, action });
    [parent, line] = [nested.length - 1, [...line, action]];
  }
  assertError(await save({ nodes: nested }), 413, "too_large", /nested more than 31 deep/);
  assert.deepEqual((await otter.get("/studies")).body.studies, []);
});

test("a Carcassonne game becomes a study whose record has the tiles that were chosen", async (t) => {
  const otter = await author(t);
  const several = readFileSync(join(FIXTURES, "carcassonne.txt"), "utf8");
  assertError(await otter.post("/studies/draft", { text: several }), 400, "malformed", /several/);
  const [text] = several.split(/(?=^\[Parlor )/m);
  const draft = (await otter.post("/studies/draft", { text })).body;
  const exported = async (content) =>
    (await otter.get(`/studies/${(await otter.post("/studies", content)).body.id}/record`)).text;
  assert.equal(draft.seed, "");
  assert.deepEqual(verify(await exported(draft)).scores, verify(text).scores);

  const nodes = [
    { parent: -1, action: "draw C" },
    { parent: -1, action: "draw X" },
  ];
  const record = await exported({ game: "carcassonne", nodes });
  assert.match(record, /deck=C"[\s\S]*1\. draw \("draw X"\)/);
  assert.equal(verify(record).ok, true);
});

test("a mahjong hand is taken from a replay at the seat's next choice", async (t) => {
  const otter = await author(t);
  const [{ id }] = (await otter.post("/imports", readFileSync(join(FIXTURES, "mahjong.txt")))).body
    .games;
  const { title, comment, nodes, ...position } = (
    await otter.post("/studies/draft", { from: id, move: 200, seat: 2 })
  ).body;
  const board = (await otter.post("/analysis", position)).body;
  const { frames, moves } = (await otter.get(`/games/${id}/history?seat=2`)).body;
  const tiles = (events) => fold(events).filter((fact) => fact.startsWith("Tile@"));
  assert.ok(position.actions.length >= 200 && nodes.length === 0 && board.lines.length > 1);
  assert.deepEqual(
    tiles(board.events),
    tiles(frames.filter((_, frame) => moves[frame] <= position.actions.length).flat()),
  );
});
