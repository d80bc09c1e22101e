// The page's words and examples for mahjong, checked against the rules. No browser is needed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { Client } from "../support/client.js";
import { LAST_HANDS, play, startTable } from "../support/mahjong.js";
import { ROOT, Server } from "../support/parlor.js";
import { LANGUAGES } from "../support/phrases.js";
import { playOut } from "../support/tables.js";

const MODULES = [
  "text/refusals",
  "model/kinds",
  "text/names",
  "speech",
  "model/table",
  "text/value",
  "text/yaku",
  "guide/examples",
];

const { text: bundle } = buildSync({
  stdin: {
    resolveDir: join(ROOT, "web/games/mahjong"),
    contents: `import { t } from "./locales";
      import { t as shell } from "../../i18n/locales";
      export const loaded = Promise.all([t.load(), shell.load()])
        .then(() => Promise.all([import("../../api/view"), import("../../i18n/serverMessages"), ${MODULES.map((name) => `import("./${name}")`)}]))
        .then((modules) => Object.assign({}, ...modules));`,
  },
  bundle: true,
  write: false,
  globalName: "page",
  loader: { ".css": "empty" },
}).outputFiles[0];

/** The exports of those modules, for a reader of this language. */
function pageIn(language, server) {
  const run = new Function("navigator", "localStorage", "fetch", `${bundle}; return page.loaded;`);
  return run({ languages: [language] }, { getItem: () => null }, (path) =>
    fetch(server.url + path),
  );
}

const source = (file) => readFileSync(join(ROOT, "src/games/mahjong/rules", file), "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((found) => found.slice(1));
const isJapanese = (text) => /[^ -~]/.test(text) && !/[a-z]{3}/.test(text);

const FACTS = captures(source("yaku.cpp"), /\{"([^"]+)", "([^"]+)", (\d+), (\d+)/g);

test("a refusal names its tiles in the reader's words", async (t) => {
  const server = await Server.start(t);
  const [english, japanese] = await Promise.all([pageIn("en"), pageIn("ja", server)]);
  await japanese.loadServerMessages();
  const refusal = {
    code: "illegal_action",
    reason: "not_tenpai",
    message: "without 0p the hand is not tenpai",
    pattern: "without {tile} the hand is not tenpai",
    values: { tile: "0p" },
  };
  assert.equal(english.explain(refusal), "Without red 5 circles the hand is not tenpai.");
  assert.equal(japanese.explain(refusal), "赤五筒を切ると聴牌になりません。");
  assert.ok(isJapanese(japanese.explain({ ...refusal, reason: "unreadable" })));
  assert.equal(english.explain({ ...refusal, pattern: "the hand has ended", values: {} }), null);
});

test("each yaku, limit and item of fu has its words", async () => {
  const [english, japanese] = await Promise.all([pageIn("en"), pageIn("ja")]);
  assert.ok(FACTS.length > 50);
  for (const [name, meaning] of FACTS) {
    assert.equal(english.yakuMeaning(name), meaning);
    assert.ok(isJapanese(japanese.yakuName(name)), name);
  }
  const [fu, limits] = source("value_text.cpp").split(/Value::limit|std::string size_of/);
  const sets = ["open triplet", "concealed triplet", "open kan", "concealed kan"];
  const items = captures(fu, /return "([^"]+)"/g)
    .flat()
    .concat(sets.map((set) => `${set} of `));
  for (const item of items) assert.ok(isJapanese(japanese.fuName(item.replace(/ $/, " 5z"))), item);
  assert.deepEqual(
    captures(limits, /"(\w+)"/g)
      .flat()
      .reverse(),
    Object.keys(japanese.LIMITS),
  );
});

test("a typed move is read forgivingly, and what is unclear is not guessed", async (t) => {
  const { View, speech } = await pageIn("en");
  const { id, clients } = await startTable(await Server.start(t), 4, {
    ...LAST_HANDS,
    pace: "instant",
  });
  async function reads(seat, cases) {
    const { events, prompt } = await clients[seat].state(id);
    const view = new View().after(events);
    for (const [action, ...ways] of cases) {
      for (const typed of ways)
        assert.equal(speech.parse(typed, view, prompt.actions), action, typed);
    }
  }
  await reads(3, [
    ["discard 1m", "1m", "M1", "1 man", "discard the one of characters", "Zahl 1", "打一萬"],
    ["discard 3m", "3"],
    ["discard 4m drawn", "d", "4m", "discard 4m", "tsumogiri", "ツモ切り"],
    ["discard 0p", "0p", "r5p", "red 5 circles", "5p", "赤五筒"],
    ["discard 1z", "east", "1z", "Ost", "vychod", "東"],
    ["discard 7z", "red", "red dragon", "中"],
    ["discard 1m drawn", "1m drawn"],
    ["riichi 1m", "riichi 1m", "r 1m", "リーチ 一萬"],
    ["riichi 4m drawn", "riichi d", "立直4m"],
    ["tsumo", "w", "ツモ"],
    ["riichi", "riichi"],
    ["discard 4", "4"],
    ["discard 1m 2m", "12m"],
    ["not 1m", "not 1m"],
    ["pon chi", "pon chi"],
    ["s", "s"],
  ]);
  await play(clients[3], id, "riichi 4m drawn");
  await reads(0, [
    ["chi 5m 6m", "chi 56", "chi 6m5m", "chi 456m", "c 6", "チー 五萬 六萬"],
    ["chi 3m 5m", "chi 35", "chii 3 and 5 characters"],
    ["chi", "chi"],
    ["chi 3", "chi 3"],
    ["pass", "x", "passen", "pas", "パス"],
    ["ron", "win", "ロン"],
  ]);
  await play(clients[0], id, "chi 5m 6m");
  await play(clients[0], id, "discard 9p");
  await reads(1, [["pon 9p 9p", "pon", "p", "pon 9p", "ポン"]]);
});

test("each tile can be typed by the name that the page gives it", async () => {
  for (const language of ["en", ...LANGUAGES]) {
    const { ALL_KINDS, nameOf, speech, View } = await pageIn(language);
    for (const kind of ALL_KINDS)
      assert.equal(speech.parse(nameOf(kind), new View(), []), `discard ${kind}`, nameOf(kind));
  }
});

test("over a whole game, each move, draw and result is announced once", async (t) => {
  const { View, speech, movesOf } = await pageIn("en");
  const client = await Client.guest(await Server.start(t), "otter");
  const seats = ["me", "bot:easy", "bot:easy"];
  const order = { game: "mahjong", seats, pace: "instant", seed: "a", options: { length: "east" } };
  const { id } = await client.create(order);
  await playOut(client, id);
  const listener = { seat: 0, names: ["otter", "heron", "newt"] };
  const heard = [];
  const draws = new Set();
  let view = new View();
  for (const events of (await client.get(`/games/${id}/history?seat=0`)).body.frames) {
    const next = view.after(events);
    heard.push(...speech.announce(view, next, listener));
    view = next;
    if (view.one("MahjongGame")?.get("phase") !== "turn") continue;
    for (const tile of view.all("Tile"))
      if (tile.get("place") === "hand" && tile.get("drawn")) draws.add(tile.id);
  }
  const count = (pattern) => heard.filter((line) => pattern.test(line)).length;
  const made = (...verbs) => movesOf(view).filter(({ verb }) => verbs.includes(verb)).length;
  assert.ok(made("kita") > 0 && made("ron", "tsumo") > 0 && draws.size > 20);
  assert.deepEqual(
    [/ discards? /, / declares? riichi/, / aside$/, / wins by /, /^Your hand/, /^You draw /].map(
      count,
    ),
    [made("discard"), made("riichi"), made("kita"), made("ron", "tsumo"), made("deal"), draws.size],
  );
});

test("a spectator is told of no hand", async (t) => {
  const { View, speech } = await pageIn("en");
  const server = await Server.start(t);
  const { id } = await startTable(server, 4, LAST_HANDS);
  const view = new View().after((await new Client(server).state(id)).events);
  const listener = { seat: null, names: ["a", "b", "c", "d"] };
  assert.deepEqual(speech.announce(new View(), view, listener), ["East 4", "Dora: 9 bamboo"]);
  assert.deepEqual(
    speech.describe(view, listener).flatMap(({ heading, lines }) => (lines[0] ? heading : [])),
    ["Round", "Scores", "a (South)", "b (West)", "c (North)", "d (East)"],
  );
});

test("the rules page lists the yaku as the rules have them", async () => {
  const { YAKU } = await pageIn("en");
  // These the page tells with another yaku, or under dora or the variants.
  const elsewhere = /kaze |^haku|^hatsu|tanki|junsei|juusanmen|renhou|dora|kita/;
  assert.deepEqual(
    YAKU.map(({ name, han, open }) => `${name} ${han} ${open}`).sort(),
    FACTS.filter(([name]) => !elsewhere.test(name))
      .map(([name, , han, open]) => `${name} ${han} ${open}`)
      .sort(),
  );
});

test("the calculator agrees with the rules page's hands and figures", async (t) => {
  const page = await pageIn("en");
  const client = new Client(await Server.start(t));
  async function score(example, more) {
    const { chi, pon, kan, tsumo, ...rest } = page.fieldsOf(example);
    const melds = { chi: chi?.split(" "), pon: pon?.split(" "), kan: kan?.split(" ") };
    const question = { ...rest, ...melds, tsumo: Boolean(tsumo), ...more };
    const { status, body } = await client.post("/tools/mahjong_score", question);
    assert.equal(status, 200, `${example.hand}: ${body.message}`);
    return body;
  }

  for (const { name, han, open, example } of page.YAKU.filter((yaku) => yaku.example)) {
    const { yaku = [] } = await score(example);
    const called = example.chi || example.pon || example.kan;
    assert.equal(yaku.find((one) => one.name === name)?.han, called ? open : han, name);
  }
  assert.equal((await score({ hand: page.SHAPE.join("") })).win, true);
  assert.equal((await score(page.NO_YAKU)).reason, "no_yaku");

  const { useful } = await score({ hand: page.READY.hand }, { riichi: true });
  assert.deepEqual(
    useful.map(({ tile, win }) => win && tile),
    page.kindsIn(page.READY.waits),
  );
  const discarded = useful.filter(({ tile }) => page.kindsIn(page.FURITEN.river).includes(tile));
  assert.deepEqual(
    discarded.map(({ tile }) => tile),
    [page.FURITEN.cause],
  );

  for (const [indicator, dora] of Object.entries(page.DORA)) {
    const hand = `123456789m11m${dora.repeat(3)}`;
    const { yaku } = await score({ hand }, { dora: [indicator] });
    assert.equal(yaku.find(({ name }) => name === "dora")?.han, 3, indicator);
  }

  // Tanyao, with indicators for its triplet, its pair and a single tile.
  const hand = { hand: "234m67s55s8s", chi: "567m", pon: "222p" };
  for (const { han: range, limit, points, dealer } of page.PRICES) {
    for (const han of range) {
      const rest = [[], ["7s"], ["4s"]][(han - 1) % 3];
      const dora = [...Array(Math.floor((han - 1) / 3)).fill("1p"), ...rest];
      const [south, east] = [await score(hand, { dora }), await score(hand, { dora, seat: "E" })];
      assert.deepEqual(
        [south.han, south.fu, south.limit ?? "", south.points, east.points],
        [han, 30, limit, points, dealer],
      );
    }
  }
});
