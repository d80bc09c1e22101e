// The game of docs/adding-a-game.md, in a shell that has never heard of it.
import "../support/goofspiel.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { Server } from "../support/parlor.js";

test("a fourth game is on the shelf, has its rules, and is played to its end and replayed", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server);
  const { page } = person;
  await page.goto(person.home);
  const box = page.getByRole("region", { name: "Goofspiel" });
  await box.waitFor();
  await person.audit("goofspiel-shelf");
  await box.getByRole("link", { name: "Rules" }).click();
  await person.sees("Seven rounds");
  await person.audit("goofspiel-rules");

  await person.press("Play a bot");
  await person.press("Random");
  for (const card of [4, 7, 1, 3, 6, 2, 5]) {
    await person.seesStatus("Your move");
    if (card === 6) await person.audit("goofspiel");
    await person.press(`Bid ${card}`);
    await page.getByRole("button", { name: `Bid ${card}` }).waitFor({ state: "detached" });
  }
  await person.seesStatus(/by \d+ to \d+/);
  const scores = server.column("SELECT score FROM seat ORDER BY score DESC");
  await person.seesStatus(`by ${scores[0]} to ${scores[1]}`);
  await person.hasMoves(14);
  assert.equal(await page.getByRole("link", { name: "Review" }).count(), 0, "it has no reviewer");
  await person.audit("goofspiel-finished");

  await page.keyboard.press("Home");
  await page.getByRole("img", { name: "A prize, face down" }).nth(5).waitFor();
  server.assertConsistent();

  await page.goto(`${person.home}/analysis/goofspiel`);
  await person.press("Bid 4");
  await page.locator(".analysis-tree [aria-current]").waitFor();
  await person.audit("goofspiel-analysis");

  // The shell has room for the names of four games.
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${person.home}/rules/goofspiel`);
  await person.sees("Seven rounds");
  await person.audit("goofspiel-rules-narrow");
  await page.goto(person.home);
  await box.waitFor();
  await person.audit("goofspiel-shelf-narrow");
});

test("on a Japanese phone it hides a bid, and is played by touch and in words", async (t) => {
  const server = await Server.start(t);
  const { id, black, play } = await startGame(server, { game: "goofspiel", seed: "manual" });
  const person = await Person.open(t, server, { ...PHONE, locale: "ja" });
  const { page } = person;
  await play("bid 7");
  await person.visitAs(black, `/t/${id}`);
  await person.hasMoves(1);
  assert.deepEqual(await person.attributes('.goof-round [data-suit="0"][data-face]', "data-face"), [
    "hidden",
  ]);
  await page.getByRole("button", { name: "2で入札", exact: true }).tap();
  await page.getByRole("log").getByText("クラブ7、ハート2").waitFor({ state: "attached" });
  await play("bid 3");
  await person.hasMoves(3);
  await person.audit("goofspiel-phone");

  await person.press("Text");
  const field = page.getByLabel(person.translate("Your move, or a question"));
  await field.fill("2");
  await field.press("Enter");
  await page.getByText("2の札はもう使いました。").first().waitFor();
  await field.fill("3");
  await field.press("Enter");
  await person.hasMoves(4);
  await person.audit("goofspiel-text");
  assert.deepEqual(server.moves(), ["bid 7", "bid 2", "bid 3", "bid 3"]);
});
