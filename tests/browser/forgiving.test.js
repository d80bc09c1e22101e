// What makes slow games and mistakes easier to live with, on a small phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE, sitAsWhite } from "../support/browser.js";
import { Client } from "../support/client.js";
import { play, startSlowServer, startTable } from "../support/mahjong.js";
import { eventually, Server } from "../support/parlor.js";

const DAYS = { clock: { days: 3 } };

test("a variation is played out on the board, and the server plays its answer", async (t) => {
  const { person, page, play, server } = await sitAsWhite(t, DAYS, SMALL_PHONE);
  await play("a2W-a4W");
  await person.seesStatus("Waiting for");
  await person.press("More");
  await person.audit("phone-more");
  await person.press("Conditional moves");
  await person.press("Add a variation");
  await person.seesStatus(/If .heron. plays/);
  await person.move("b7B", "b6B");
  await person.seesStatus("then you play");
  await person.press("Undo");
  await person.seesPiece("black pawn", "b7B");
  await person.move("d8B", "c6B");
  await person.seesStatus("then you play");
  await person.move("b2W", "b3W");
  await page.getByRole("button", { name: "Save" }).waitFor();
  await person.audit("conditional-sketch");
  await person.press("Save");
  await person.sees("If d8B-c6B, then b2W-b3W");
  await person.audit("conditional-list");
  assert.deepEqual(server.moves(), ["a2W-a4W"]);

  await play("d8B-c6B");
  await person.seesPiece("white pawn", "b3W");
  assert.deepEqual(server.moves(), ["a2W-a4W", "d8B-c6B", "b2W-b3W"]);
});

test("one switch on the front page begins a vacation, which the table shows", async (t) => {
  const { person, page, id, black, white } = await sitAsWhite(t, DAYS, SMALL_PHONE);
  await page.goto(person.home);
  await person.sees("30 days are left this year");
  await page.getByLabel("I am on vacation").check();
  await person.sees("Your clock stands still");
  await person.audit("vacation-home");
  assert.equal((await white.get("/me/vacation")).body.on, true);
  await person.openTable(black, id);
  await person.sees("on vacation");
  assert.match(await page.getByRole("timer").innerText(), /^(2d 23h|3d 0h)$/);
  await person.audit("vacation-table");
});

test("a declined draw and a declined rematch are told, once", async (t) => {
  const { person, page, id, black, white } = await sitAsWhite(t, {}, SMALL_PHONE);
  await white.command(id, "offer_draw");
  await black.command(id, "decline_draw");
  await person.sees(/heron. declined the draw/);
  await person.openTable(white, id);
  assert.equal(await page.locator(".table-news").innerText(), "");

  await white.command(id, "resign");
  const rematch = (await white.post(`/games/${id}/rematch`)).body;
  await black.command(rematch.id, "decline");
  await person.sees("The rematch was declined.");
  await person.press("Offer it again");
  await person.sees(/Waiting for .heron/);
  await page.goto(person.home);
  await person.sees("declined your challenge");
  await person.audit("declined-home");
  await person.press("Dismiss");
  await page.getByText("declined your challenge").waitFor({ state: "detached" });
});

test("a refused castling says why for either gesture, until something else is picked", async (t) => {
  const { person, page } = await sitAsWhite(t, {}, SMALL_PHONE);
  for (const target of ["z0QL1", "e0KL1"]) {
    await person.move("d0KL1", target);
    await person.sees("Nobody may castle on the first move");
    await person.clickAt('[data-square="b2W"]');
    await eventually(async () => (await page.locator(".table-flash").innerText()) === "");
  }
});

test("a queued move shows where it may go, and asks what a pawn becomes", async (t) => {
  const position = "4/4/4/K3,4/4/4/4,4/P3/4/3k,QL1w:2/2,QL5b:2/2,KL1w:2/2,KL6b:2/2 b - - 0 9";
  const { person, page, play, server } = await sitAsWhite(t, { position }, SMALL_PHONE);
  await person.clickAt('[data-square="a7B"]');
  await page.locator('[data-square="a8B"][data-target]').waitFor();
  assert.deepEqual(await person.attributes("[data-target]", "data-square"), ["a8B", "b8B"]);
  await person.clickAt('[data-square="a8B"]');
  await play("d5B-d6B");
  await person.press("Knight");
  await eventually(() => server.moves().includes("a7B-a8B=N"));
});

test("a table's link offers a login, which leads back to the table", async (t) => {
  const server = await Server.start(t);
  const account = { name: "otter", password: "a long password" };
  const { token } = (await new Client(server).post("/accounts", account)).body;
  const { id } = await new Client(server, token).create({ seats: ["me", "bot:random"] });
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.page.goto(`${person.home}/t/${id}`);
  await person.page.getByRole("link", { name: "Is this your game? Log in" }).tap();
  await person.page.getByLabel("Name").first().fill(account.name);
  await person.page.getByLabel("Password").first().fill(account.password);
  await person.press("Log in");
  await person.seesStatus("Your move");
});

test("the chat gives its earlier messages", async (t) => {
  const { person, page, server, white, id } = await sitAsWhite(t, {}, SMALL_PHONE);
  server.sql(`INSERT INTO chat (game_id, player_id, by_spectator, sent_at, message)
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 150)
    SELECT 1, ${white.id}, FALSE, i, 'line ' || i FROM n`);
  await person.openTable(white, id);
  await page.locator('[data-page="Chat"]').tap();
  await person.press("Earlier messages");
  await eventually(async () => (await page.locator(".chat-line").count()) === 150);
  assert.equal(await page.getByRole("button", { name: "Earlier messages" }).count(), 0);
});

test("without a clock, a result stays open after the next deal", async (t) => {
  const server = await startSlowServer(t);
  const position = "hands 123m456p789s1122z - - - draws 2z";
  const { id, clients } = await startTable(server, 4, { position });
  const person = await Person.open(t, server, SMALL_PHONE);
  await person.openTable(clients[0], id);
  await play(clients[0], id, "tsumo");
  await person.page.getByRole("button", { name: "Ready" }).waitFor();
  await person.audit("phone-result");
  // The viewer's own comes last and not from the page, which then sees what a time-out would bring.
  for (const client of [...clients].reverse()) await client.command(id, "ready");
  await person.seesStatus("Your move");
  await person.press("See the table");
  await person.page.locator(".mj-sheet").waitFor({ state: "detached" });
});

test("the calculator takes back the last entry, and shows its answer above the tiles", async (t) => {
  const person = await Person.open(t, await Server.start(t), SMALL_PHONE);
  const { page } = person;
  await page.goto(`${person.home}/tools/hand?hand=123m456p789s11222z`);
  await page.locator('.mj-summary[data-text*="Ron"], .mj-summary[data-text*="No yaku"]').waitFor();
  assert.ok((await page.locator(".mj-summary").boundingBox()).y < 500);
  await person.audit("phone-calculator");
  const tile = page.locator(".mj-suit button").first();
  await page.getByRole("radio", { name: "Dora", exact: true }).check();
  await tile.tap();
  await person.press("Take back");
  const typed = async (label) =>
    page.getByRole("textbox", { name: label, exact: true }).inputValue();
  assert.deepEqual(
    [await typed("Hand"), await typed("Dora indicators")],
    ["123m456p789s11222z", ""],
  );

  await page.getByRole("radio", { name: "Chi", exact: true }).check();
  await tile.tap();
  await page.locator("[data-begun]").waitFor();
  await person.press("Clear");
  await page.locator("[data-begun]").waitFor({ state: "detached" });
});

test("Back returns to the place on a rules page", async (t) => {
  const person = await Person.open(t, await Server.start(t), SMALL_PHONE);
  const { page } = person;
  await page.goto(`${person.home}/rules/carcassonne`);
  await page.waitForFunction(() => document.body.scrollHeight > 3000);
  await page.evaluate(() => {
    scrollTo(0, 2000);
    document.querySelector(".masthead [href='/tournaments']").click();
  });
  await page.waitForFunction(() => document.body.scrollHeight < 2000);
  await page.goBack();
  await page.waitForFunction(() => Math.abs(scrollY - 2000) < 100);
});
