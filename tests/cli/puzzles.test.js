// `parlor puzzles`, and the puzzles that ship. Proving them all takes minutes, so this proves a sample.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { jsonLines, parlor, Server } from "../support/parlor.js";
import { shippedPuzzles } from "../support/study.js";

const check = (game, puzzles) =>
  parlor(
    ["puzzles", game, "--check", "-"],
    puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"),
  );
const isQuick = ({ themes }) => themes[0] !== "three_tiles";

for (const [game, fewest] of Object.entries({ trid: 1000, carcassonne: 300, mahjong: 300 })) {
  test(`${game}: enough different puzzles ship, and one of each theme is proven`, () => {
    const puzzles = shippedPuzzles(game);
    assert.ok(
      new Set(puzzles.map(({ position, secret, choices }) => `${position} ${secret} ${choices}`))
        .size >= fewest,
    );
    const themes = new Set(puzzles.filter(isQuick).flatMap((puzzle) => puzzle.themes));
    const sample = [...themes].map((theme) =>
      puzzles.findLast((puzzle) => isQuick(puzzle) && puzzle.themes.includes(theme)),
    );
    const { status, stdout } = check(game, sample);
    assert.deepEqual(
      [status, stdout],
      [0, `${sample.length} of ${sample.length} puzzles are proven.\n`],
    );
  });

  test(`${game}: a puzzle with another's solution is not proven`, () => {
    const [one, other] = shippedPuzzles(game).filter(isQuick);
    const { status, stdout } = check(game, [
      { ...one, solution: other.solution },
      { ...one, choices: [999] },
    ]);
    assert.deepEqual([status, stdout.split("\n").at(-2)], [1, "0 of 2 puzzles are proven."]);
  });
}

test("a legal move that is not the solution is not proven", async (t) => {
  const client = new Client(await Server.start(t));
  for (const theme of ["mate_in_1", "loose_piece"]) {
    const puzzle = shippedPuzzles("trid").find(({ themes }) => themes.includes(theme));
    const movesAfter = async (play) =>
      (await client.post("/tools/trid_position", { position: puzzle.position, play })).body.moves;
    const moves = await movesAfter([(await movesAfter([]))[puzzle.choices[0] ?? 0]]);
    assert.ok(moves.includes(puzzle.solution[0]));
    const other = moves.find((move) => move !== puzzle.solution[0]);
    assert.equal(check("trid", [{ ...puzzle, solution: [other] }]).status, 1);
  }
});

test("the same seed gives the same puzzles, which are proven", () => {
  const mine = () => parlor(["puzzles", "mahjong", "--count", "3", "--seed", "again"]).stdout;
  const found = mine();
  assert.deepEqual([jsonLines(found).length, mine()], [3, found]);
  assert.equal(check("mahjong", jsonLines(found)).status, 0);
  assert.match(
    parlor(["puzzles", "mahjong", "--check", "-"], "\n{}").stderr,
    /line 2: a puzzle has a solution/,
  );
});

test("an empty file does not pass the check", () => {
  const { status, stderr } = check("mahjong", []);
  assert.equal(status, 2);
  assert.match(stderr, /there is no puzzle/);
});
