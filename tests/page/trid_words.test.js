// The page's words for Tri-D chess, on positions and refusals from the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { Client } from "../support/client.js";
import { ROOT, Server } from "../support/parlor.js";
import { filesUnder } from "../support/phrases.js";

const ENTRY = `
  import { t as shell } from "./i18n/locales";
  import { t as table } from "./games/trid/locales";
  import { View } from "./api/view";
  globalThis.loaded = Promise.all([shell.load(), table.load()]).then(async () => ({
    View,
    ...(await import("./games/trid/speech")).speech,
    ...(await import("./games/trid/speech/moves")),
    ...(await import("./games/trid/speech/refusals")),
    ...(await import("./games/trid/model/position")),
  }));`;
const [{ text: BUNDLE }] = buildSync({
  stdin: { contents: ENTRY, resolveDir: join(ROOT, "web") },
  bundle: true,
  write: false,
}).outputFiles;

const NAMES = { seat: 0, names: ["otter", "heron"] };
const BOARDS = "QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2";
const PROMOTING = `4/4/4/4,4/4/4/k3,4/1P2/4/4,${BOARDS} w - - 0 20`;
const UNCOVERED = "4/4/4/4,4/4/4/1k2,P3/4/4/4,QL1w:2/2,QL4b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";
const RIDING = "4/4/4/4,4/4/4/4,1k2/4/4/4,QL3w:R1/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";
/** A pawn and a bishop can both capture on c3W. */
const FORKED = `4/2n1/1P1B/4,4/4/4/4,1k2/4/4/4,${BOARDS} w - - 0 20`;

/** The page's modules as a browser with that language has them, and a way to get positions. */
async function open(t, language) {
  const context = { navigator: { languages: [language] } };
  runInNewContext(BUNDLE, context);
  const page = await context.loaded;
  const client = new Client(await Server.start(t));
  const ask = async (position, play, options) =>
    (await client.post("/tools/trid_position", { position, play, options })).body;
  async function after(position, ...play) {
    const { events, moves, message } = await ask(position, play);
    assert.ok(events, message);
    return { view: new page.View().after(events), moves };
  }
  return { page, ask, after };
}

test("each reason in the rules' source has a sentence", () => {
  const source = filesUnder(join(ROOT, "src/games/trid"))
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const found = source.matchAll(
    /(?:\b(?:because|illegal)\(\s*(?:[\w ?]+:)?|kOutOfReach =)\s*"(\w+)"/g,
  );
  const reasons = new Set([...found].map(([, reason]) => reason));
  const page = ["games/trid/speech/refusals.ts", "api/refusalFallback.ts"]
    .map((file) => readFileSync(join(ROOT, "web", file), "utf8"))
    .join("");
  assert.ok(reasons.size > 20);
  assert.deepEqual(
    [...reasons].filter((reason) => !page.includes(`\n  ${reason}: `)),
    [],
  );
});

test("a refusal is said in German, with the man or the place that it names", async (t) => {
  const { page, ask, after } = await open(t, "de");
  const checked = "4/4/4/4,4/4/4/4,1k1r/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/KR,KL6b:2/2 w K - 0 20";
  const cases = [
    ["start", "b1W-d3W", "Im Weg: weißer Bauer auf c2W."],
    ["start", "a1W-c2W", "Dieses Feld ist besetzt: weißer Bauer auf c2W."],
    ["start", "a2W-a2QL3", "Das Feld a2QL3 gibt es gerade nicht."],
    ["start", "b3W-b4W", "Auf b3W steht keine solche Figur."],
    ["start", "b7B-b6B", "Was auf b7B steht, zieht dein Gegner."],
    ["start", "a1W-a1QL1", /senkrecht/],
    ["start", "b2W-c3W", /^Ein Bauer zieht/],
    ["start", "a1W-a3W", /kein solcher Zug nach a3W/],
    ["start", "QL1-QL3", /auf QL1 stehen mehrere/],
    ["start", "QL2-QL4", "Auf QL2 steht kein Brett."],
    ["start", "O-O", /ersten Zug/],
    ["start", "Nxb3W", /schlägt auf diese Weise nichts/],
    ["start", "b3W=Q", /keinen Bauern/],
    ["start", "hello", /^Das ist kein Zug/],
    [`4/4/4/N1N1,4/4/4/4,1k2/4/4/4,${BOARDS} w - - 0 20`, "Nb3W", /a1W-b3W und c1W-b3W\.$/],
    [PROMOTING, "b7B-b8B", /etwa b7B-b8B=Q\.$/],
    [UNCOVERED, "Ke0KL1", /^Wähle zuerst/],
    [RIDING, "QL3-QL1", /nur vorwärts/],
    [RIDING, "QL3-KL5", /KL5 ist keiner/],
    [RIDING, "QL3-QL3", /drehen sich die Bretter nicht/],
    [checked, "O-O", /^Aus dem Schach/],
    [checked, "d0KL1-d1W", /Angreifer: schwarzer Turm auf d8B\.$/],
  ];
  for (const [position, move, sentence] of cases) {
    const said = page.explain(await ask(position, [move]), (await after(position)).view);
    (sentence instanceof RegExp ? assert.match : assert.equal)(said, sentence, `${move}: ${said}`);
  }
});

test("a typed move is read however it is spelt, and never as another move", async (t) => {
  const { page, ask, after } = await open(t, "en");
  const castling = "4/4/4/4,4/4/4/4,1k2/4/4/4,QL1w:2/R1,QL6b:2/2,KL1w:2/KR,KL6b:2/2 w KQ - 0 20";
  const spellings = [
    ["start", "b2W-b4N", "b2w b4n", "B2WB4N", "b2 b4n", "b4n", "pawn to b4N", "Pawn b2W to b4N"],
    [
      "start",
      "a1W-b3N",
      "Nb3N",
      "nb3n",
      "knight b3n",
      "Springer nach b3N",
      "jezdec na b3N",
      "ナイトをb3Nへ",
    ],
    [FORKED, "b2W-c3W", "bxc3W", "bxc3w", "bc3", "pawn takes c3w"],
    [FORKED, "d2W-c3W", "Bxc3W", "Bc3w", "Läufer schlägt c3W", "střelec bere c3W"],
    [castling, "O-O", "0-0", "oo", "castle", "kurze Rochade", "malá rošáda", "d0KL1 e0KL1"],
    [
      castling,
      "O-O-O",
      "0-0-0",
      "o-o-o",
      "castle long",
      "velká rošáda",
      "Castle on the queen's side",
    ],
    [RIDING, "QL3-QL5", "ql3 ql5", "QL5", "board QL3 to QL5"],
    [PROMOTING, "b7B-b8B=N", "b8BN", "b7b b8b knight", "b8B=n"],
    [PROMOTING, "b7B-b8B=B", "b8bb", "b8B bishop"],
    [UNCOVERED, "a8B=Q", "q", "Dame", "a8b queen"],
  ];
  for (const [position, action, ...texts] of spellings) {
    const { view, moves } = await after(position);
    for (const text of texts) assert.equal(page.parse(text, view, moves), action, text);
  }

  const { view, moves } = await after("start");
  const refused = {
    "b1w d3w": "blocked",
    "bishop d3w": "blocked",
    "rook z3w": "no_square",
    "ql1 ql3": "crowded",
    castle: "first_move",
    b4: "unreadable",
    b5n: "out_of_reach",
    "<b>": "unreadable",
  };
  for (const [text, reason] of Object.entries(refused)) {
    assert.equal((await ask("start", [page.parse(text, view, moves)])).reason, reason, text);
  }
});

test("each legal move's own words are read back as that move, in every language", async (t) => {
  for (const language of ["en", "cs", "de", "ja"]) {
    const { page, after } = await open(t, language);
    for (const position of ["start", FORKED, RIDING, PROMOTING, UNCOVERED]) {
      const { view, moves } = await after(position);
      const said = moves.map((move) => page.describeAction(page.readPosition(view), move));
      assert.deepEqual(
        said.map((words) => page.parse(words, view, moves)),
        moves,
      );
    }
  }
});

test("each move between two views is announced once, and so is a takeback", async (t) => {
  const { page, after } = await open(t, "en");
  const told = (from, to) => [...page.announce(from.view, to.view, NAMES)];
  const line = ["b4N", "Nb6B", "b5N", "c5B", "bxc6Ne.p.", "O-O"];
  const [early, late] = [await after("start", ...line.slice(0, 2)), await after("start", ...line)];
  assert.deepEqual(told(early, late), [
    "You: Pawn b4N to b5N.",
    "heron: Pawn c7B to c5B.",
    "You: Pawn b5N to c6N, taking pawn c5B en passant.",
    "heron: Castle on the king's side, now black king on e9KL6 and black rook on d9KL6.",
  ]);
  assert.deepEqual(told(late, late), []);
  assert.deepEqual(told(late, await after("start", ...line.slice(0, 4))), [
    "Taken back: bxc6Ne.p. and 0-0.",
  ]);
  assert.deepEqual(told(await after(RIDING), await after(RIDING, "QL3-QL5", "Kb7B", "Rb5B")), [
    "You: Board QL3 to QL5, now white rook on z5QL5.",
    "heron: King b8B to b7B.",
    "You: Rook z5QL5 to b5B, check.",
  ]);
});
