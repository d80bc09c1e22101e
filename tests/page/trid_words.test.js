// The page's words for Tri-D chess, on positions and refusals from the real server.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { Client } from "../support/client.js";
import { ROOT, Server } from "../support/parlor.js";

const ENTRY = `
  import { t as shell } from "./i18n/locales";
  import { t as table } from "./games/trid/locales";
  import { loadServerMessages } from "./i18n/serverMessages";
  import { View } from "./api/view";
  const translations = [shell.load(), table.load(), loadServerMessages()];
  globalThis.loaded = Promise.all(translations).then(async () => ({
    View,
    ...(await import("./games/trid/speech")).speech,
    ...(await import("./games/trid/speech/moves")),
    ...(await import("./api/refusal")),
    ...(await import("./games/trid/model/position")),
    ...(await import("./games/trid/model/view")),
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
async function open(t, language, options) {
  const server = await Server.start(t);
  const context = {
    navigator: { languages: [language] },
    fetch: (path) => fetch(new URL(path, server.url)),
  };
  runInNewContext(BUNDLE, context);
  const page = await context.loaded;
  const client = new Client(server);
  const ask = async (position, play) =>
    (await client.post("/tools/trid_position", { position, play, options })).body;
  async function after(position, ...play) {
    const { events, moves, message } = await ask(position, play);
    assert.ok(events, message);
    return { view: new page.View().after(events), moves };
  }
  return { page, ask, after };
}

test("a refusal is said in German, with the piece or the place that it names", async (t) => {
  const { page, ask } = await open(t, "de");
  const checked = "4/4/4/4,4/4/4/4,1k1r/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/KR,KL6b:2/2 w K - 0 20";
  const cases = [
    ["start", "b1W-d3W", "Läufer blockiert. Im Weg: weißer Bauer auf c2W."],
    ["start", "a1W-c2W", "Auf c2W steht dein eigener Bauer."],
    ["start", "a2W-a2QL3", "Das Feld a2QL3 gibt es nicht, solange auf QL3 kein Brett steht."],
    ["start", "b3W-b4W", "Auf b3W steht keine Figur."],
    ["start", "b7B-b6B", "Diese Figur gehört deinem Gegner: schwarzer Bauer auf b7B."],
    ["start", "a1W-a1QL1", /senkrecht/],
    ["start", "b2W-c3W", /^Ein Bauer zieht/],
    ["start", "a1W-a3W", /ein Springer .* erreicht a3W daher nicht/],
    ["start", "Qd6N", "Keine weiße Dame erreicht d6N."],
    ["start", "QL1-QL3", /auf QL1 stehen 4 Figuren/],
    ["start", "QL2-QL4", "Auf QL2 steht kein Brett."],
    ["start", "O-O", /ersten Zug/],
    ["start", "Nxb3W", "Auf b3W gibt es nichts zu schlagen."],
    ["start", "b3W=Q", /keinen Bauern/],
    ["start", "hello", /^"hello" ist kein Zug/],
    [`4/4/4/N1N1,4/4/4/4,1k2/4/4/4,${BOARDS} w - - 0 20`, "Nb3W", /a1W-b3W oder c1W-b3W sein\.$/],
    [PROMOTING, "b7B-b8B", /etwa b7B-b8B=Q\.$/],
    [UNCOVERED, "Ke0KL1", /^Wähle zuerst/],
    [RIDING, "QL3-QL1", /nur vorwärts/],
    [RIDING, "QL3-KL5", "KL5 liegt nicht neben QL3."],
    [RIDING, "QL3-QL3", /drehen sich die Bretter nicht/],
    [checked, "O-O", /^Aus dem Schach/],
    [checked, "d0KL1-d1W", /Angreifer: schwarzer Turm auf d8B\.$/],
    [checked.replace("1k1r", "3r"), "O-O", "Ungültige Stellung: es gibt 0 schwarze Könige."],
    [checked.replace(" 20", " 0"), "O-O", /^Ungültige Stellung: die Zugnummer ist 1 bis 9999/],
  ];
  for (const [position, move, sentence] of cases) {
    const said = page.refusalText(await ask(position, [move]));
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

test("the view says enough to show each legal move, before it is made and after", async (t) => {
  const { page, after } = await open(t, "en", { rotation: true, queen_pawns: true });
  const positions = {
    castling: "4/4/4/4,4/4/4/4,4/4/4/4,QL1w:2/R1,QL6b:r1/2,KL1w:2/KR,KL6b:kr/2 b KQkq - 0 20",
    "en passant": `4/4/4/4,4/Pp2/4/4,1k2/4/4/4,${BOARDS} w - b5N 0 20`,
    "a pawn under its own board":
      "4/4/4/4,4/4/4/2k1,P3/4/4/4,QL1b:2/2,QL6w:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20",
    "pawns that ride or turn":
      "4/4/4/4,4/4/4/2k1,4/4/4/4,QL1w:2/2,QL4b:P1/2,KL1w:2/K1,KL6b:2/1P w - - 0 20",
    "a choice": UNCOVERED,
    captures: FORKED,
  };
  const placing = ({ pieces, boards }) => [
    ...pieces.map(({ id, kind, square }) => `${id} ${kind} ${square}`),
    ...boards.map(({ id, pin }) => `${id} ${pin}`),
  ];
  const special = new Set();
  for (const [name, position] of Object.entries(positions)) {
    const { view, moves } = await after(position);
    const before = page.readPosition(view);
    for (const move of moves) {
      const next = (await after(position, move)).view;
      for (const action of [page.readAction(before, move), page.readMoves(next)[0].action]) {
        const shown = placing(page.preview(before, action));
        assert.deepEqual(shown, placing(page.readPosition(next)), `${name}: ${move}`);
        for (const part of ["rook", "capturedOn", "promotedOn"])
          if (action[part]) special.add(part);
      }
    }
  }
  assert.equal(special.size, 3);
});

test("the view says who may move each board, and who leads in material", async (t) => {
  const { page, after } = await open(t, "en");
  const { view } = await after(
    "4/4/4/4,4/4/4/4,2k1/4/4/4,QL1w:2/2,QL4b:N1/2,KL1w:2/KR,KL6b:2/2 w - - 0 20",
  );
  const { boards } = page.readPosition(view);
  assert.deepEqual(Object.fromEntries(boards.map(({ pin, controller }) => [pin, controller])), {
    QL1: "white",
    QL4: "white",
    KL1: undefined,
    KL6: "black",
  });
  assert.deepEqual([page.leadOf(view, "white"), page.leadOf(view, "black")], [8, -8]);
});
