// Keys that are meant for something else must not make a move, or lose one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, sitAsWhite } from "../support/browser.js";
import { kinds, play, seesCalls, startTable } from "../support/mahjong.js";
import { Server } from "../support/parlor.js";

async function writesOn({ page }, words, whole) {
  await page.keyboard.type(words);
  assert.equal(await page.getByLabel("Message", { exact: true }).inputValue(), whole);
}

test("a queued move outlives Escape in the chat, and its question lets the writer go on", async (t) => {
  const { person, page, play } = await sitAsWhite(t, { clock: { days: 3 } });
  await play("b4N");
  await person.seesStatus("Waiting for");
  await person.move("c2W", "c3W");
  await person.press("Chat");
  await page.keyboard.press("Escape");
  await page.locator(".table-panel").waitFor({ state: "hidden" });
  assert.deepEqual(await person.attributes("[data-queued]", "data-square"), ["c2W", "c3W"]);

  await person.press("Chat");
  await writesOn(person, "good", "good");
  await play("a6B");
  await person.seesStatus("Confirm your move");
  await writesOn(person, " luck", "good luck");
  await person.press("Confirm");
  await person.hasMoves(3);
});

test("a pawn that is uncovered during a message is not promoted by its next space", async (t) => {
  const position = "4/4/4/4,4/4/4/1k2,P3/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 b - - 0 20";
  const { person, play } = await sitAsWhite(t, { position });
  await person.press("Chat");
  await writesOn(person, "good", "good");
  await play("QL6-QL4");
  await person.sees("Your pawn on a8B becomes");
  await writesOn(person, " luck", "good luck");
  await person.press("Rook");
  await person.seesPiece("white rook", "a8B");
});

test("in mahjong a held key discards once, and the chat's key calls no chi", async (t) => {
  const server = await Server.start(t);
  const position =
    "hands 1239m456p78s1155z 147m258p147s2467z 258m369p258s2367z 369m147p123s3457z draws 2z3z4z6z7m6s1p9s dora 8p";
  const { id, clients } = await startTable(server, 4, { position, pace: "instant" });
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(clients[0], id);
  await page.keyboard.down("d");
  for (const [index, tile] of ["3z", "4z", "6z"].entries())
    await play(clients[index + 1], id, `discard ${tile} drawn`);
  await page.locator('.mj-hand [data-drawn][aria-disabled="false"] [data-kind="7m"]').waitFor();
  await page.keyboard.down("d");
  await page.keyboard.up("d");
  await person.settle();
  assert.equal(await kinds(person, '[data-owner="0"] .mj-river'), "2z");

  await play(clients[0], id, "discard 1z");
  await play(clients[1], id, "discard 6s drawn");
  await play(clients[2], id, "discard 1p drawn");
  await play(clients[3], id, "discard 9s drawn");
  await seesCalls(person, "Chi", "Pass");
  await page.keyboard.press("Shift+C");
  await page.locator(".chat input:focus").waitFor();
  await seesCalls(person, "Chi", "Pass");
});
