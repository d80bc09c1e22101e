import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, withoutIsolates } from "../support/browser.js";
import { MATING_GAME, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.place);

/** Presses a key until the focus is on a place. */
async function reach(page, key, place) {
  for (let presses = 0; (await focused(page)) !== place; presses++) {
    assert.ok(presses < 40, `${key} does not lead to ${place}`);
    await page.keyboard.press(key);
  }
}

test("a game is played to checkmate by keyboard alone, on the board and in words", async (t) => {
  const server = await Server.start(t);
  const { id, black, play } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(black, id);
  const announced = async () =>
    (await page.locator(".table-announcer p").allTextContents()).map(withoutIsolates);
  async function exchange(ply, answer) {
    await play(MATING_GAME[ply]);
    await person.hasMoves(ply + 1);
    await person.seesStatus("Your move");
    await answer();
    await person.hasMoves(ply + 2);
  }
  const byKeys = (from, to) => async () => {
    await reach(page, "m", from);
    await page.keyboard.press("Enter");
    await page
      .locator(".trid-picked")
      .filter({ hasText: new RegExp(`on ${from} can go to .*${to}`) })
      .waitFor({ state: "attached" });
    await reach(page, "m", to);
    await page.keyboard.press("Enter");
  };
  const byWords = (text) => () => page.keyboard.type(`${text}\n`);

  await reach(page, "Tab", "a1W");
  await reach(page, "PageUp", "a1QL1");
  await reach(page, "PageDown", "a1W");
  await reach(page, "ArrowDown", "a4W");
  await exchange(0, byKeys("d8B", "c6B"));
  await page
    .getByRole("button", { name: "c6N, empty, in this cell: black knight on c6B" })
    .waitFor();
  await exchange(2, byKeys("d9KL6", "e9KL6"));
  await exchange(4, byKeys("a8B", "b6N"));

  await page.keyboard.press("/");
  await exchange(6, async () => {
    await byWords("c8b a6b")();
    await person.sees("The pawn on b7B blocks the bishop.");
    await byWords("knight d4w")();
  });
  await exchange(8, byWords("d7b d5n"));
  assert.deepEqual(await announced(), [
    "otter: Pawn a2W to a4W.",
    "You: Knight d8B to c6B.",
    "otter: Pawn a1QL1 to a3N.",
    "You: Castle on the king's side, now black king on e9KL6 and black rook on d9KL6.",
    "otter: Knight a1W to b3W.",
    "You: Knight a8B to b6N.",
    "otter: Queen a0QL1 to a2W.",
    "You: Knight c6B to d4W.",
    "otter: Rook z0QL1 to a0QL1.",
    "You: Pawn d7B to d5N.",
  ]);
  await exchange(10, byWords("Na8B"));
  await exchange(12, byWords("nxb3"));
  await byWords("?black knight")();
  await person.sees("Black men: Black knight on a8B; Black knight on b3W");
  const lines = await page.locator(".text-table li").allTextContents();
  assert.equal(lines.filter((line) => /^(White|Black) \w+ on /.test(line)).length, 31);
  for (const line of [
    "You play Black",
    "QL3, White's attack board, cells z2 to a3, passenger: white pawn on z3QL3",
    "White: O-O",
    "Black has captured: 1 × white knight",
    "Black leads by 3 points",
  ])
    assert.ok(lines.includes(line), line);
  await person.audit("trid-words");

  await exchange(14, byWords("knight takes c1w"));
  await person.seesStatus("You win by checkmate");
  assert.ok((await announced()).includes("You: Knight b3W takes bishop c1W, checkmate."));
});

test("the arrow keys reach every square, handle and pin, in either layout", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const person = await Person.open(t, server);
  await person.openTable(white, id);
  for (const [shape, width] of [
    ["stairs", 1440],
    ["stack", 390],
  ]) {
    await person.resize(width, 844);
    await person.page.locator(`[data-shape="${shape}"]`).waitFor();
    const reached = () =>
      person.page.locator('[data-square="a1W"]').evaluate((start) => {
        const found = new Set([start]);
        for (const spot of found) {
          for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
            spot.focus();
            spot.dispatchEvent(
              new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
            );
            found.add(document.activeElement);
          }
        }
        return found.size;
      });
    assert.equal(await reached(), 64 + 12, shape);
  }
});
