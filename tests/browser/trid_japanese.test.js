import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { MATING_GAME, startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("Tri-D chess has no English left in Japanese", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  const person = await Person.open(t, server, { ...PHONE, locale: "ja" });
  const { page } = person;
  await play(...MATING_GAME.slice(0, 14));
  await person.openTable(white, id);
  await person.move("c1W", "a3W");
  await person.sees("白のポーン（b2W）が道をふさいでいます。");
  await person.audit("trid-table-ja");
  await person.press("Text");
  await person.sees("黒が取った駒：1 × 白のナイト");
  await person.audit("trid-words-ja");
  await page.getByLabel(person.translate("Your move, or a question")).fill("キャスリング");
  await page.keyboard.press("Enter");
  await person.hasMoves(15);
  await page.keyboard.press("Escape");
  await play(MATING_GAME[15]);
  await person.seesStatus("by checkmate");
  await person.audit("trid-end-ja");

  await person.press("Previous move");
  await person.seesPiece("white bishop", "c1W");
  await person.use3d();
  await person.audit("trid-replay-ja");
  await person.press("Flat");
  await page.goto(`${person.home}/t/${id}/review`);
  await page.locator("[data-arrow]").first().waitFor({ state: "attached" });
  await person.audit("trid-review-ja");

  await page.goto(`${person.home}/tools/position`);
  await person.seesStatus("白の手番 · 合法手 20 通り");
  await person.audit("trid-tool-ja");
});
