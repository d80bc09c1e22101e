// The first release wrote the files in fixtures/mahjong-rules-1. They are never regenerated.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { assertError, Client, fold } from "../support/client.js";
import { mjaiPort } from "../support/hosting.js";
import { idleUntil, LAST_DRAW, play, startTable } from "../support/mahjong.js";
import {
  parlor,
  ROOT,
  Server,
  SQLITE_ONLY,
  sqlite,
  tempFolder,
  verify,
} from "../support/parlor.js";

const fixture = (name) => join(ROOT, "tests/fixtures/mahjong-rules-1", name);
/** The first release gave the two leftover sticks to first place, and asked for no declaration. */
const OLD_SCORES = [45000, 29000, 27000, 19000];

test("a record and a log of rules version 1 keep their results", () => {
  for (const name of ["wrc.record", "wrc.mjai"]) {
    const { stdout, stderr } = parlor(["verify", "--json", fixture(name)]);
    assert.deepEqual(JSON.parse(stdout).scores, OLD_SCORES, stderr);
  }
  const again = parlor(["convert", fixture("wrc.record"), "--to", "parlor"]).stdout;
  assert.equal(again, readFileSync(fixture("wrc.record"), "utf8"));
});

test(
  "a running game ends under version 1, and its rematch has today's preset",
  SQLITE_ONLY,
  async (t) => {
    const db = join(tempFolder(), "old.db");
    writeFileSync(db, gunzipSync(readFileSync(fixture("running.db.gz"))));
    sqlite(db, `UPDATE token SET expires_at = max(expires_at, ${Date.now() + 86_400_000})`);
    const server = await Server.startWith(t, { db });
    const { id, tokens } = JSON.parse(readFileSync(fixture("running.json")));
    const clients = tokens.map((token) => new Client(server, token));
    assert.ok(fold((await clients[1].state(id)).events).includes("Player@1 orders never_call"));

    await idleUntil(clients, id, async () => (await clients[0].state(id)).status === "finished");
    const { results } = await clients[0].state(id);
    assert.deepEqual(
      results.map(({ score }) => score),
      OLD_SCORES,
    );
    server.assertConsistent();

    const { options } = (await clients[0].post(`/games/${id}/rematch`)).body;
    assert.deepEqual(
      [options.preset, options.sticks_to_first, options.noten_declaration, options.open_tanyao],
      ["wrc", false, true, false],
    );
  },
);

test("a hidden tenpai is stored, outlives a crash, and is in the record", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, LAST_DRAW);
  const offered = async (seat) => (await clients[seat].state(id)).prompt?.actions;
  await idleUntil(clients, id, async () => (await offered(3))?.includes("tenpai"));
  assert.deepEqual(await Promise.all([0, 1, 2].map(offered)), Array(3).fill(["noten"]));
  const { prompt } = await clients[0].state(id);
  assertError(await clients[0].act(id, prompt.id, "tenpai"), 422, "illegal_action", /not tenpai/);
  await play(clients[3], id, "noten");
  await server.crashAndRestart();
  for (const client of clients.slice(0, 3)) await play(client, id, "noten");

  assert.equal((await clients[0].state(id)).status, "finished");
  assert.deepEqual(
    server.column(`SELECT seat FROM move JOIN move_type t ON t.id = move_type_id
      WHERE type_name = 'noten' ORDER BY move_in_the_game`),
    [3, 0, 1, 2],
  );
  const { text } = await clients[0].get(`/games/${id}/record`);
  assert.match(text, /\[Rules "2"\]/);
  assert.deepEqual(verify(text).scores, [30000, 20000, 20000, 50000]);
  server.assertConsistent();
});

/** An mjai client in the open seat, which discards what it draws. Returns the events it got. */
async function idleOverMjai(port, room) {
  const socket = connect(port, "127.0.0.1");
  await once(socket, "connect");
  const heard = [];
  for await (const line of createInterface({ input: socket })) {
    const event = JSON.parse(line);
    heard.push(event);
    if (event.type === "end_kyoku" || event.type === "error") break;
    let answer = { type: "none" };
    if (event.type === "hello") answer = { type: "join", name: "idle", room };
    if (event.type === "tsumo" && event.pai !== "?")
      answer = { ...event, type: "dahai", tsumogiri: true };
    socket.write(`${JSON.stringify(answer)}\n`);
  }
  socket.destroy();
  return heard;
}

/** Three guests, and an mjai client in seat 3. */
async function withMjaiClient(t, order) {
  const server = await Server.start(t, "--mjai-port", "0");
  const clients = [];
  for (const name of ["otter", "heron", "newt"]) clients.push(await Client.guest(server, name));
  const seats = ["me", "open", "open", "open"];
  const { id } = await clients[0].create({ game: "mahjong", seed: "a", seats, ...order });
  for (const client of clients.slice(1)) await client.post(`/games/${id}/join`);
  return { id, clients, heard: idleOverMjai(await mjaiPort(server), id) };
}

test("an mjai client, which has no word for it, shows its tenpai", async (t) => {
  const { id, clients, heard } = await withMjaiClient(t, LAST_DRAW);
  await idleUntil(
    clients,
    id,
    async () => (await clients[0].state(id)).prompt?.actions[0] === "noten",
  );
  for (const client of clients) await play(client, id, "noten");
  const events = await heard;
  const { kyoku_first, aka_flag } = events.find(({ type }) => type === "start_game");
  assert.deepEqual([kyoku_first, aka_flag], [0, false]);
  assert.deepEqual(events.at(-2).tenpais, [false, false, false, true]);
});

test("an mjai client robs a concealed kan with thirteen orphans", async (t) => {
  const { id, clients, heard } = await withMjaiClient(t, {
    options: { preset: "ema" },
    position: "hands 111m258p258s2345m - - 9m19p19s12345677z draws 1m",
  });
  await play(clients[0], id, "ankan 1m");
  const [kan, win] = (await heard).slice(-3);
  assert.deepEqual([kan.type, win.type, win.actor, win.hora_points], ["ankan", "hora", 3, 32000]);
});

test("the calculator counts indicators, and knows that a fifth copy is no wait by the books", async (t) => {
  const stranger = new Client(await Server.start(t));
  const ask = (question) => stranger.post("/tools/mahjong_score", question);
  assertError(await ask({ hand: "1111m", dora: "1m" }), 400, "malformed", /no fifth 1m/);
  const { useful, seat } = (await ask({ hand: "123m456p789s1122z", dora: "22z" })).body;
  assert.deepEqual(
    [seat, ...useful.map(({ tile, unseen }) => `${tile} ${unseen}`)],
    ["E", "1z 2", "2z 0"],
  );

  const hand = { hand: "123456789m1p", pon: "1p" };
  assert.equal((await ask(hand)).body.shanten, 0);
  const byTheBook = (await ask({ ...hand, options: { preset: "ema" } })).body;
  assert.deepEqual([byTheBook.shanten, byTheBook.useful.length], [1, 33]);
  const { discards } = (await ask({ ...hand, win: "7z", options: { preset: "ema" } })).body;
  assert.deepEqual(
    discards.map(({ tile }) => tile),
    ["1p"],
  );
});
