import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { Client, fold, MATING_GAME, startGame } from "../support/client.js";
import { eventually, Server, verify } from "../support/parlor.js";
import { nextTable, playOut } from "../support/tables.js";

async function finishedAgainstBots(server, bots, order) {
  const otter = await Client.guest(server, "otter");
  const seats = ["me", ...bots];
  const { id } = await otter.create({ seats, pace: "instant", seed: "replay", ...order });
  await playOut(otter, id);
  return { id, otter };
}

test("a stranger replays a game by slider, keys, link and autoplay, and plays on from it", async (t) => {
  const server = await Server.start(t);
  const { id, play } = await startGame(server, { rated: true });
  await play(...MATING_GAME);
  const person = await Person.open(t, server);
  const { page } = person;
  await page.goto(`${person.home}/t/${id}`);
  await page.getByRole("slider").fill("3");
  await person.seesStatus("3 of 16: a3N");
  await person.seesPiece("white pawn", "a3N");
  await page.getByRole("slider").blur();
  await page.keyboard.press("Home");
  await person.seesPiece("white pawn", "a2W");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#2$/);

  await person.press("Link to this move");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await person.press("Speed 1×");
  await person.press("Speed 2×");
  await person.press("Autoplay");
  await person.seesPiece("black knight", "c1W");
  await page.getByRole("button", { name: "Autoplay", exact: true }).waitFor();
  const record = await person.download("Download the record");
  assert.equal(verify(record).actions, 16);

  await page.goto("about:blank");
  await page.goto(link);
  await person.seesStatus("2 of 16: Nc6B");
  await person.seesPiece("white pawn", "a1QL1");
  await person.audit("replay");
  await person.press("Play on from here");
  await page.getByLabel("Your name").fill("newt");
  await person.audit("play-on");
  await person.press("Start the table");
  const next = await nextTable(person, id);
  await person.seesStatus("Your move");
  assert.deepEqual(await person.moveList(), ["a4W", "Nc6B"]);
  const { rated, seats } = await new Client(server).state(next);
  assert.deepEqual([rated, seats[0].name, seats[1].bot], [false, "newt", "normal"]);
});

test("mahjong is replayed through any seat's eyes or with all hands open", async (t) => {
  const server = await Server.start(t);
  const { id, otter } = await finishedAgainstBots(server, Array(3).fill("bot:random"), {
    game: "mahjong",
    options: { length: "east" },
  });
  const dealt = [];
  for (const seat of [0, 1, 2, 3]) {
    const { frames, moves } = (await otter.get(`/games/${id}/history?seat=${seat}`)).body;
    const facts = fold(frames.slice(0, moves.indexOf(1)).flat());
    const held = facts.flatMap((fact) => /^(\S+) place hand$/.exec(fact)?.[1] ?? []);
    const kindOf = (tile) => facts.find((fact) => fact.startsWith(`${tile} kind `)).slice(-2);
    dealt.push(held.map(kindOf).sort());
  }
  const person = await Person.open(t, server, PHONE);
  const { page } = person;
  const holds = (where, kinds) =>
    eventually(
      async () => `${await person.attributes(`${where} [data-kind]`, "data-kind")}` === `${kinds}`,
      `${kinds} in ${where}`,
    );

  await person.visitAs(otter, `/t/${id}#1`);
  await holds(".mj-hand", dealt[0]);
  await holds(".mj-held", []);
  await page.getByLabel("Hands shown").selectOption("2");
  await holds(".mj-hand", dealt[2]);
  await holds(".mj-held", []);
  await page.getByLabel("Hands shown").selectOption("All hands");
  await page.waitForURL(/#1\/all$/);
  await page.reload();
  await holds(".mj-hand", dealt[0]);
  for (const side of [1, 2, 3]) await holds(`[data-side="${side}"] .mj-held`, dealt[side]);
  await person.audit("replay-mahjong-phone");

  // The entry before the second deal ends the first hand.
  await page.locator(".moves li:first-child button").last().click();
  await page.getByRole("dialog", { name: "Results" }).waitFor();

  await page.getByRole("slider").fill("1");
  await person.press("Play on from here");
  await person.sees("whoever has seen the replay knows them");
  await person.press("Start the table");
  await nextTable(person, id);
  await person.seesStatus("Your move");
  await holds(".mj-hand", dealt[0]);

  // A stranger finds all hands open at the end too.
  await person.visitAsStranger(`/t/${id}`);
  for (const where of [".mj-hand", ...[1, 2, 3].map((side) => `[data-side="${side}"] .mj-held`)])
    await page.locator(`${where} [data-kind]`).first().waitFor({ state: "attached" });
});

test("stepping through Carcassonne tells each scoring as it was stored", async (t) => {
  const server = await Server.start(t);
  const { id, otter } = await finishedAgainstBots(server, ["bot:normal"], { game: "carcassonne" });
  const paid = server.sql(`SELECT * FROM scoring
    WHERE move_in_the_game = (SELECT min(move_in_the_game) FROM scoring)`);
  const told = paid.map(({ reason, points }) => `${reason}: ${points} `).join("|");
  const sumOf = (seat) => paid.reduce((sum, row) => sum + (row.seat === seat ? row.points : 0), 0);
  // The caption would go away after two or 3.2 seconds.
  const person = await Person.open(t, server, { ...DESKTOP, heldDelays: [2000, 3200] });
  await person.openTable(otter, id);
  const entry = 1 + (await person.moveList()).findIndex((text) => text.includes("·"));
  await person.page.getByRole("slider").fill(`${entry - 1}`);
  const scores = () => person.page.locator(".land-score strong").allTextContents();
  await eventually(async () => `${await scores()}` === "0,0");
  await person.press("Next move");
  await person.page.locator(".land-caption").getByText(new RegExp(told, "i")).waitFor();
  assert.deepEqual((await scores()).map(Number), [0, 1].map(sumOf));
});
