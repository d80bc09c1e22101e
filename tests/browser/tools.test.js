import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { Server } from "../support/parlor.js";

test("a hand is typed, tapped on and scored, and its address shows the same", async (t) => {
  const person = await Person.open(t, await Server.start(t), PHONE);
  const { page } = person;
  const result = page.getByRole("region", { name: "Result" });
  const says = (text) => result.getByText(text).first().waitFor();
  const hand = page.getByRole("textbox", { name: "Hand" });
  await page.goto(person.home);
  for (const name of ["Study", "Tools"]) await page.getByRole("link", { name }).click();
  await hand.fill("<b>1m");
  await says('"<b>1m" begins no tile');
  await hand.fill("m23p456s22");
  await says("6 tiles to go");
  for (const rank of [6, 7, 8]) await person.press(`Add ${rank} bamboo`);
  assert.equal(await hand.inputValue(), "23m456p22678s");
  await page.getByRole("radio", { name: "Chi" }).check();
  for (const tile of ["3", "4", "red 5"]) await person.press(`Add ${tile} bamboo`);
  await says("Tenpai");
  await says("no yaku");
  await person.audit("tool-tenpai");

  await person.press("Draw 4 characters, 4 unseen");
  await says("The discarder pays 2,900");
  await page.getByLabel(/^Riichi declared/).check();
  await says("Riichi needs a closed hand.");
  await page.getByLabel(/^Riichi declared/).uncheck();
  await page.getByLabel(/^Tsumo self/).check();
  await page.getByLabel("Honba").fill("2");
  await page.getByLabel("Seat wind").selectOption("S");
  await page.waitForURL(/seat=S/);
  await page.reload();
  await says("The dealer pays 1,200");
  await says("22, rounded up");
  await person.audit("tool-win");
  await person.press("Remove 2 characters");
  await says("Tenpai");
});

test("a pasted Tri-D position is checked, shown and played from", async (t) => {
  const person = await Person.open(t, await Server.start(t));
  const { page } = person;
  const field = page.getByRole("textbox", { name: "Position" });
  await page.goto(`${person.home}/tools/position`);
  await person.seesStatus("White to move");
  await person.press("Edit the start");
  const start = await field.inputValue();
  await field.fill(start.replace("DD/KR", "DD/1R"));
  await page.getByRole("alert").filter({ hasText: /king/ }).waitFor();
  await field.fill(start.replace("4/4/DDDD", "4/P3/1DDD").replace(" w ", " b "));
  await person.seesStatus("Black to move");
  await person.seesPiece("white pawn", "a3W");
  await person.audit("tool-position");

  await page.getByLabel("Your name").fill("otter");
  await person.press("Start the table");
  await person.seesStatus("Your move");
  await person.seesPiece("white pawn", "a3W");
  await person.move("d8B", "c6B");
  await person.hasMoves(2);
});
