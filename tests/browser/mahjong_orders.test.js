// Standing orders, and the moves that the page makes automatically.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE } from "../support/browser.js";
import { fold } from "../support/client.js";
import {
  DRAWN,
  idleUntil,
  LAST_DRAW,
  play,
  seesCalls,
  seesTiles,
  startTable,
  texts,
} from "../support/mahjong.js";
import { eventually, Server } from "../support/parlor.js";

/** On the dealer's 3m, seat 1 can chi and pon. It could also pon the 9p that seat 2 draws. */
const CALLS = {
  clock: { days: 3 },
  pace: "instant",
  position:
    "hands 147m147p147s1234z 3345m2399p468s77z 69m258p258s12345z 68m147p369s12456z draws 3m9p",
};

async function sees(client, id, fact) {
  return fold((await client.state(id)).events).includes(fact);
}

function countCommands({ page }) {
  const sent = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/commands")) sent.push(request.postDataJSON().command);
  });
  return sent;
}

test("at days a move the page has the server call, by the toggles that its player sets", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, CALLS);
  const heron = await Person.open(t, server, SMALL_PHONE);
  const sent = countCommands(heron);
  await heron.openTable(clients[1], id);
  await heron.sees("My calls: only a win");
  await heron.audit("mahjong-days-phone");
  await heron.press("My calls");
  await heron.press("Chi on 3 characters, with 4 characters and 5 characters");
  await heron.page.locator(".mj-planned [aria-pressed=true]").waitFor();
  await heron.audit("mahjong-orders-phone");
  await heron.press("See the table");
  await heron.sees("My calls: a win, and 1 more");

  await play(clients[0], id, "discard 3m drawn");
  await seesTiles(heron, "[data-meld=chi]", "3m 4m 5m");
  await heron.sees("My calls: only a win");
  await play(clients[1], id, "discard 8s");
  await play(clients[2], id, "discard 9p drawn");
  assert.ok(
    (await clients[3].state(id)).prompt,
    "the pon was not ordered, and nobody waits for it",
  );
  await heron.page.reload();
  await heron.sees("My calls: only a win");
  assert.deepEqual(sent, ["call_by_orders_on", "chi_3m_with_4m_5m_on"]);
});

test("a call that is open already stays the player's, and orders go by keys and in words", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, CALLS);
  await play(clients[0], id, "discard 3m drawn");
  const heron = await Person.open(t, server);
  const { page } = heron;
  await heron.openTable(clients[1], id);
  await seesCalls(heron, "Pon", "Chi", "Pass");
  await page.keyboard.press("x");
  await heron.press("Confirm");
  await heron.sees("My calls: only a win");

  await page.keyboard.press("o");
  await page.getByRole("button", { name: "Pon on red dragon" }).press("Space");
  await eventually(() => sees(clients[1], id, "Player@1 orders pon_7z"));
  await heron.audit("mahjong-orders");
  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await page.getByRole("checkbox", { name: "Pon on red dragon", checked: true }).waitFor();
  await page.getByRole("checkbox", { name: "Do not say ron in this hand" }).click();
  await page.locator(".text-play").getByText("My calls: 1, and no ron").waitFor();
});

test("in riichi a draw goes by itself, but a winning one waits, with no word of furiten", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, {
    clock: { per_move: 600 },
    position: "honba 1 hands 123m456m789p23s99s - - - draws 7z666z5z555z4s dora 1z ura 1z",
  });
  const otter = await Person.open(t, server, SMALL_PHONE);
  const sent = countCommands(otter);
  await otter.openTable(clients[0], id);
  await play(clients[0], id, "riichi 7z drawn");
  await idleUntil(clients.slice(1), id, async () =>
    (await clients[0].state(id)).prompt?.actions.includes("tsumo"),
  );
  await seesCalls(otter, "Tsumo");
  await seesTiles(otter, DRAWN, "4s");
  await seesTiles(otter, ".mj-waits", "1s 4s");
  assert.deepEqual(await texts(otter, ".mj-waits .mj-warning"), []);
  assert.deepEqual(sent, []);

  await otter.clickAt("[data-call=tsumo]");
  await otter.sees("Tsumo by otter");
  assert.deepEqual(await texts(otter, ".mj-value strong"), ["7,800"]);
  assert.deepEqual(await texts(otter, ".mj-extras > *"), [
    "Honba +300",
    "Riichi sticks +1,000",
    "In all 9,100",
  ]);
  assert.equal(
    (await texts(otter, ".mj-payments tr"))[0],
    "E otter −1,000 for riichi, +9,100 received +8,100 33,100",
  );
  await otter.page.locator(".mj-payments").scrollIntoViewIfNeeded();
  await otter.audit("mahjong-sticks-phone");
});

test("when the wall runs out a player taps or types a declaration", async (t) => {
  const server = await Server.start(t);
  const position = LAST_DRAW.position.replace("scores 30000", "sticks 1 scores 29000");
  const { id, clients } = await startTable(server, 4, {
    ...LAST_DRAW,
    position,
    options: { preset: "ema" },
  });
  await idleUntil(clients, id, async () =>
    (await clients[3].state(id)).prompt?.actions.includes("tenpai"),
  );
  const badger = await Person.open(t, server, SMALL_PHONE);
  await badger.openTable(clients[3], id);
  await seesCalls(badger, "Noten", "Tenpai");
  await badger.audit("mahjong-declaration-phone");
  await badger.clickAt("[data-call=noten]");
  await badger.sees("You said: Noten");

  const otter = await Person.open(t, server);
  await otter.openTable(clients[0], id);
  await seesCalls(otter, "Noten");
  await otter.page.keyboard.press("/");
  const field = otter.page.getByLabel("Your move, or a question");
  await field.fill("ノーテン");
  await field.press("Enter");
  for (const client of clients.slice(1, 3)) await play(client, id, "noten");
  await badger.sees("Exhaustive draw");
  assert.equal(
    (await texts(badger, ".mj-payments tr"))[3],
    "E badger +1,000 in sticks left at the end noten +1,000 51,000",
  );
  await badger.audit("mahjong-leftover-phone");
});

test("the calculator says for whom it has scored", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, SMALL_PHONE);
  const address = `${person.home}/tools/hand?hand=123m456p789s11222z&riichi=true`;
  await person.page.goto(address);
  await person.sees("Scored for the dealer; the round's wind is East.");
  await person.page.goto(`${address}&seat=W&round=S`);
  await person.sees("Scored for West, a non-dealer; the round's wind is South.");
  await person.page.goto(`${address}&dora=22z`);
  await person.sees("no fifth 2z");
});
