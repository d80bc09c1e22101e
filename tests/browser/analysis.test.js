// The analysis board: variations, the engine, studies, the editor and the explorer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, Person, SMALL_PHONE } from "../support/browser.js";
import { Client, MATING_GAME, startGame } from "../support/client.js";
import { eventually, Server, verify } from "../support/parlor.js";
import { FIXTURES } from "../support/samples.js";

const COMMENT = "<img src=x onerror=alert(1)> loses";
const tree = ({ page }) => page.locator(".analysis-tree button").allTextContents();
const isAt = ({ page }, label) =>
  page.locator(".analysis-tree [aria-current]").filter({ hasText: label }).waitFor();

test("a replay becomes a study with a variation and a comment, which is shared and exported", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server, { listed: true });
  await play(...MATING_GAME);
  const person = await Person.open(t, server, DESKTOP);
  const { page } = person;
  await person.visitAs(white, `/t/${id}#2`);
  await person.seesPiece("black knight", "c6B");
  await person.press("Analyse");
  await isAt(person, "Nc6B");
  await page.locator(".analysis-lines tbody tr").nth(2).waitFor();
  await person.sees(/^Depth \d+/);
  await page.locator(".analysis-explorer").getByText("0 / 0 / 1").waitFor();

  await person.move("b2W", "b4N");
  await isAt(person, "2. b4N");
  await person.move("b7B", "b5B");
  await isAt(person, "b5B");
  await page.getByLabel("A comment on this position").fill(COMMENT);
  await page.reload();
  await person.seesPiece("black pawn", "b5B");
  assert.deepEqual((await tree(person)).slice(2, 6), ["2. a3N", "2. b4N", "b5B", "2… 0-0"]);
  await page.keyboard.press("ArrowLeft");
  await isAt(person, "2. b4N");
  await page.keyboard.press("ArrowUp");
  await isAt(person, "2. a3N");
  await page.locator(".analysis-lines tbody tr").nth(2).waitFor();
  await person.audit("analysis", "trid");

  await person.press("Save");
  await page.getByLabel("Title").fill("A better second move");
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/s\/\w+/);
  await person.press("Share");
  const record = await person.download("Download the record");
  assert.match(record, /2\. a1QL1-a3N \(b2W-b4N b7B-b5B \{<img/);
  assert.deepEqual(verify(record).scores, [0, 1]);

  const reader = await Person.open(t, server, SMALL_PHONE);
  await reader.page.goto(page.url());
  await reader.sees(COMMENT);
  assert.equal(await reader.page.locator("main img").count(), 0);
  await reader.page.locator(".analysis-lines tbody tr").nth(2).waitFor();
  await reader.audit("analysis", "phone");
  await reader.page.getByRole("button", { name: "2. b4N" }).click();
  await reader.press("Make the main line");
  assert.deepEqual((await tree(reader)).slice(2, 4), ["2. b4N", "2. a3N"]);
  await reader.press("Delete from here");
  assert.equal((await tree(reader)).length, MATING_GAME.length);
  await reader.page.getByRole("button", { name: "Save a copy" }).waitFor();
});

test("a position is set up piece by piece, and the engine finds its mate", async (t) => {
  const person = await Person.open(t, await Server.start(t), SMALL_PHONE);
  const { page } = person;
  await page.goto(`${person.home}/analysis/trid`);
  await person.press("New position");
  await person.press("Set up the pieces");
  await person.audit("editor");
  await person.press("Empty the boards");
  async function put(piece, square) {
    await person.press(piece);
    await person.press(square);
  }
  await put("White king", "b1W");
  await person.press("Analyse");
  await page.getByRole("alert").filter({ hasText: /king/ }).waitFor();
  await put("Black king", "e9KL6");
  await put("White queen", "d7B");
  await put("White rook", "d3N");
  await person.press("Analyse");
  await person.seesPiece("white queen", "d7B");
  await page.locator(".analysis-verdict").getByText(/#\d/).waitFor();
});

test("the engine is off in a position of one's own running game", async (t) => {
  const server = await Server.start(t);
  const { white } = await startGame(server);
  const person = await Person.open(t, server, DESKTOP);
  await person.visitAs(white, "/analysis/trid");
  await person.sees(/belongs to a game that you are still playing/);
  await person.move("b2W", "b4N");
  await isAt(person, "1. b4N");
});

test("in Carcassonne the next tile is chosen, and the engine's move is played", async (t) => {
  const person = await Person.open(t, await Server.start(t), SMALL_PHONE);
  const { page } = person;
  await page.goto(`${person.home}/analysis/carcassonne`);
  await page.locator('[data-action="draw E"]').waitFor();
  await person.audit("draws");
  await page.locator('[data-action="draw E"]').click();
  await page.locator('.analysis-lines [data-action^="place"] button').first().waitFor();
  await person.audit("analysis", "carcassonne");
  await page.locator('.analysis-lines [data-action^="place"] button').first().click();
  await page.locator('.analysis-lines [data-action^="meeple"] button').first().click();
  await person.press("At random");
  await eventually(async () => (await tree(person)).length === 4);
  assert.equal((await tree(person))[0], "Tile E");
});

test("a map of Carcassonne is set up tile by tile, and is played on from", async (t) => {
  const person = await Person.open(t, await Server.start(t), SMALL_PHONE);
  const { page } = person;
  const cell = (name) => page.locator(`.land-editor [data-cell="${name}"]`);
  const position = () => page.getByRole("textbox", { name: "Position", exact: true }).inputValue();
  async function openEditor() {
    await person.press("New position");
    await person.press("Set up the pieces");
    await cell("0 0").waitFor();
  }
  await page.goto(`${person.home}/analysis/carcassonne`);
  await openEditor();
  await cell("1 0").tap();
  await person.audit("land-editor-tiles");
  assert.equal(await page.locator('[data-tile="B"]').count(), 0, "a field does not meet a city");
  await page.locator('[data-tile="N"]').tap();
  await person.press("Turn");
  await page.getByRole("combobox", { name: "Figure" }).selectOption({ label: "Blue: follower" });
  await person.audit("land-editor-figure");

  await cell("1 0").focus();
  for (const key of ["ArrowLeft", "ArrowDown", "Tab", "Enter"]) await page.keyboard.press(key);
  await person.press("Remove");
  await page.locator('[data-tile="U"]').tap();
  await page.getByLabel("Red: Score").fill("12");
  await page.getByRole("radio", { name: "Blue" }).check();
  const written = "N 1 0 R270 1 2, U 0 1 R0, scores 12 0, turn 1";
  await eventually(async () => (await position()) === written);
  await person.press("Analyse");
  await page.getByRole("button", { name: /Blue.*follower in the city/ }).waitFor();
  await page.locator('[data-action="draw N"]').getByText("×2").waitFor();

  // Closing the city pays the follower that was set up.
  await page.locator('[data-action="draw E"]').click();
  await page.locator('.analysis-lines [data-action^="place 1"] button').first().click();
  await page.locator('.analysis-lines [data-action="end_turn"] button').click();
  await page.locator('[data-action="draw U"]').waitFor();
  await openEditor();
  await eventually(async () =>
    /^N 1 0 R270, U 0 1 R0, E 1 .*, scores 12 6$/.test(await position()),
  );
});

test("a mahjong hand is taken from a replay, or typed with a riichi against it", async (t) => {
  const server = await Server.start(t);
  const otter = await Client.guest(server, "otter");
  const [{ id }] = (await otter.post("/imports", readFileSync(join(FIXTURES, "mahjong.txt")))).body
    .games;
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.visitAs(otter, `/t/${id}#30/2`);
  await page.locator('.mj-rack[data-owner="2"] [data-kind]').first().waitFor();
  await person.audit("replay-with-analysis");
  await person.press("Analyse");
  await page.getByRole("columnheader", { name: "Danger" }).waitFor();
  await page.locator('.mj-rack[data-owner="2"]').waitFor();
  await person.sees("Player 4");
  await person.audit("analysis", "mahjong");

  await page.goto(`${person.home}/tools/hand?hand=239m456p789s11155z`);
  await page.getByLabel("Discards of a player in riichi").fill("9m 1s 3z");
  const first = page.locator(".mj-discards tbody tr").first();
  await first.getByText("0%").waitFor();
  assert.equal(await first.getAttribute("data-discard"), "9m");
  await first.scrollIntoViewIfNeeded();
  await person.audit("discards");
});
