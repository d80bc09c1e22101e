import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { MATING_GAME } from "../support/client.js";
import { tempFile } from "../support/files.js";
import { jsonLines, parlor, tempFolder } from "../support/parlor.js";

const lines = (text) => text.trimEnd().split("\n");
const LONE_KNIGHT = "4/4/4/4,4/4/4/1k2,4/4/4/4,QL1w:2/N1,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";

test("every command has help with an example", () => {
  for (const command of [
    "",
    "serve",
    "verify",
    "convert",
    "export",
    "check",
    "arena",
    "review",
    "mahjong shanten",
    "mahjong score",
    "trid",
    "trid moves",
    "trid perft",
  ]) {
    const { status, stdout } = parlor([...command.split(" ").filter(Boolean), "--help"]);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`Example:\n.*parlor ${command}`));
  }
});

test("wrong usage exits with 2 and prints only to standard error", () => {
  for (const usage of [
    "",
    "dance",
    "verify",
    "trid",
    "trid moves",
    "trid perft many",
    "trid perft 99",
    "convert -",
    "convert - --to pdf",
    "trid moves --option gravity start",
    "trid moves junk",
    "check --fast",
  ]) {
    const { status, stdout, stderr } = parlor(usage.split(" ").filter(Boolean));
    assert.deepEqual([status, stdout], [2, ""], usage);
    assert.notEqual(stderr, "");
  }
});

test("trid perft prints the count alone", () => {
  assert.deepEqual(parlor(["trid", "perft", "5"]), { status: 0, stdout: "5083984\n", stderr: "" });
  assert.equal(parlor(["trid", "perft", "0"]).stdout, "1\n");
  assert.equal(
    parlor(["trid", "perft", "--option", "queen_pawns", "3", "start"]).stdout,
    "10458\n",
  );
});

test("trid moves lists the long forms sorted, and as JSON the short ones beside them", () => {
  const moves = lines(parlor(["trid", "moves", "start"]).stdout);
  assert.deepEqual([moves.length, moves], [20, [...moves].sort()]);
  const answer = JSON.parse(parlor(["trid", "moves", "--json", "start"]).stdout);
  assert.deepEqual([answer.status, answer.check, answer.moves], ["ongoing", false, moves]);
  assert.equal(answer.short[moves.indexOf("a1W-b3N")], "Nb3N");

  const both = ["--option", "rotation", "--option", "queen_pawns"];
  assert.ok(lines(parlor(["trid", "moves", ...both, LONE_KNIGHT]).stdout).includes("QL1-QL1"));
  assert.equal(
    parlor(["trid", "moves", ...LONE_KNIGHT.split(" ")]).stdout,
    parlor(["trid", "moves", LONE_KNIGHT]).stdout,
  );
});

test("a position that is read but breaks the rules exits with 1", () => {
  const { status, stderr } = parlor(["trid", "moves", LONE_KNIGHT.replace("K1", "2")]);
  assert.deepEqual([status, stderr], [1, "parlor: bad position: there are 0 white kings\n"]);
});

test("verify gives a line for each game in order, and the worst status", () => {
  const mate = tempFile("mate.txt", MATING_GAME.join("\n"));
  const illegal = tempFile("illegal.txt", "1. b4N b5B\n2. Bd3N");
  const { status, stdout, stderr } = parlor(
    ["verify", "--json", mate, illegal, "-"],
    "b4N 1-0 c4N",
  );
  const games = jsonLines(stdout);
  assert.deepEqual(games[0], {
    file: mate,
    game: "trid",
    ok: true,
    actions: 16,
    scores: [0, 1],
    position:
      "P3/4/QDDD/RBnN,4/3p/4/P3,nbb1/ddd1/4/4,QL3w:P1/2,QL6b:rq/dd,KL1w:DD/RK,KL6b:rk/dd w - - 0 9",
    status: "checkmate",
    ending: "checkmate",
  });
  assert.deepEqual(
    games.slice(1).map(({ file, ok, actions, scores }) => [file, ok, actions, scores]),
    [
      [illegal, false, 2, [0, 0]],
      ["-", true, 1, [1, 0]],
      ["-", true, 1, [0, 0]],
    ],
  );
  assert.equal(games[1].error, 'line 2: ply 3, "Bd3N": the pawn on c2W blocks the bishop');
  assert.deepEqual([status, stderr], [1, `parlor: ${illegal}: ${games[1].error}\n`]);
  assert.equal(
    parlor(["verify", mate]).stdout,
    `${mate}: ok: Tri-D chess, 16 actions, checkmate, scores 0 1\n`,
  );
});

test("verify exits with 2 for a file that it cannot read, and goes on to the next", () => {
  const good = tempFile("good.txt", "b4N");
  for (const [path, cause] of [
    [join(tempFolder(), "absent.txt"), /No such file/],
    [tempFolder(), /Is a directory/],
    [tempFile("empty.txt", ""), /no game/],
    [
      tempFile("picture.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d])),
      /not a text file/,
    ],
    [tempFile("chess.pgn", "1. e4 e5"), /line 1: "e4" begins neither/],
  ]) {
    const { status, stdout, stderr } = parlor(["verify", "--json", path, good]);
    assert.deepEqual(
      [status, ...lines(stdout).map((line) => JSON.parse(line).ok)],
      [2, false, true],
    );
    assert.ok(stderr.startsWith(`parlor: ${path}: `));
    assert.match(stderr, cause);
  }
});

test("convert writes a list of moves as a record, which converts to itself", () => {
  const convert = (text) => parlor(["convert", "-", "--to", "parlor"], text);
  const { stdout } = convert("b4N b5B Nb3W");
  assert.equal(
    stdout,
    '[Parlor "1"]\n[Game "trid"]\n[Rules "1"]\n[Result "*"]\n\n1. b2W-b4N b7B-b5B\n2. a1W-b3W\n*\n',
  );
  assert.equal(convert(stdout).stdout, stdout);
  const refused = convert("b4N b4N");
  assert.deepEqual([refused.status, refused.stdout], [1, ""]);
});
