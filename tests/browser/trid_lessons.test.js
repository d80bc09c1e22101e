import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { eventually, Server } from "../support/parlor.js";

/** For each step, where to tap, and which button to press after that. */
const COURSE = {
  levels: ["b2W b4N", "b4N b7B", "a2W d5B", "a2W c4N", "b2W z1QL1"],
  blocking: ["a4N c4W", "b1W b4W", "d2W b4N", "z0QL1 d0KL1"],
  boards: ["QL1 QL3", "QL3 QL5", "e1KL1 c2W", "KL1 QL1", "QL4 QL6"],
  castling: ["d0KL1 e0KL1", "a0QL1 b1W", "d0KL1 a0QL1", "d0KL1 a0QL1"],
  promotion: ["b7B b8B Knight", "a7B a8B", "a8B a9QL6 Queen", "QL6 QL5 Rook", "- d8B Queen"],
};

const isOpen = ({ page }, goal) =>
  page
    .locator(`[data-phase="open"] [data-place="${goal}"][data-goal]`)
    .waitFor({ state: "attached" });

test("every lesson is played through by touch in Japanese, and leads to a game", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, { ...PHONE, locale: "ja" });
  const { page } = person;
  const link = (name) => page.getByRole("link", { name: person.translate(name) });
  await page.goto(`${person.home}/rules/trid`);
  await eventually(async () => (await page.locator(".trid-still .trid-flat").count()) === 6);
  await person.audit("trid-rules-ja");
  await link("Changing level").tap();

  for (const [lesson, steps] of Object.entries(COURSE)) {
    await page.waitForURL(`**/lessons/${lesson}`);
    for (const [index, step] of steps.entries()) {
      const [from, to, piece] = step.split(" ");
      await isOpen(person, to);
      if (from === "-") await person.audit("trid-lesson-choice-ja");
      else await person.move(from, to);
      if (piece) await person.press(piece);
      await person.seesStatus("Solved.");
      if (index + 1 < steps.length) await person.press("Next");
    }
    if (lesson !== "promotion") await link("Next lesson").tap();
  }
  assert.equal(await page.getByText(person.translate("Done"), { exact: true }).count(), 5);
  assert.deepEqual(server.column("SELECT count(*) FROM game"), [0]);
  await person.audit("trid-lesson-end-ja");
  await person.press("Play a bot");
  await person.chooseLevel("easy");
  await page.waitForURL(/\/t\//);
});

test("a lesson helps after a bad try, takes keys and words, and is remembered", async (t) => {
  const person = await Person.open(t, await Server.start(t));
  const { page } = person;
  let weight = 0;
  page.on("response", async (response) => {
    weight += (await response.body().catch(() => "")).length;
  });
  await page.goto(`${person.home}/rules/trid/lessons/blocking`);
  await isOpen(person, "c4W");
  await person.move("c1W", "c4W");
  await person.seesStatus("The pawn on c3N blocks the rook. File c is shut");
  await person.move("a4N", "c4N");
  await person.seesStatus("The right cell, but another level.");
  await person.seesPiece("white rook", "c4N");
  await person.audit("trid-lesson-wrong");
  await person.press("Try again");
  await isOpen(person, "c4W");
  await person.press("Show me");
  await page.locator('[data-arrow="a4N-c4W"]').waitFor({ state: "attached" });

  await page.getByText("Play in words").click();
  await person.sees("Black pawn on c3N");
  await page.getByLabel("Your move").fill("rook takes c4w");
  await page.keyboard.press("Enter");
  await person.seesStatus("Solved.");
  await person.audit("trid-lesson-words");
  // The focus goes to the way on, and from there back to the field.
  await page.keyboard.press("Enter");
  await isOpen(person, "b4W");
  await page.keyboard.type("Rb4W\n");
  await person.seesStatus("Rook and pawn now share a cell");

  await page.reload();
  await isOpen(person, "b4N");
  await page.getByRole("button", { name: "Step 2, solved" }).waitFor();
  await page.locator('[data-square="d2W"]').press("Enter");
  const star = page.getByRole("button", { name: "b4W, empty, move here, star" });
  await star.press("Enter");
  await person.seesStatus("Solved.");
  await page.keyboard.press("Enter");
  await isOpen(person, "d0KL1");

  const flat = weight;
  await person.use3d();
  await eventually(() => weight - flat > 400_000, "three.js, only now");
  await person.move("z0QL1", "d0KL1");
  await person.seesStatus("Solved.");
});

test("a lesson goes on after the server was away", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  await person.page.goto(`${person.home}/rules/trid/lessons/levels`);
  await isOpen(person, "b4N");
  await server.stop("SIGKILL");
  await person.move("b2W", "b4N");
  await person.seesStatus("The server does not answer");
  await server.launch();
  await person.press("Try again");
  await isOpen(person, "b4N");
  await person.move("b2W", "b4N");
  await person.seesStatus("Solved.");
});
