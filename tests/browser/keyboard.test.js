// What all games share at a table, with the keyboard alone and with a screen reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE, withoutIsolates } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { startSlowServer } from "../support/mahjong.js";
import { eventually, Server } from "../support/parlor.js";
import { seatGuests } from "../support/tables.js";

/** The name of what has the focus. */
function focused({ page }) {
  return page.evaluate(() => {
    const element = document.activeElement;
    if (element === document.body) return "nothing";
    return element.getAttribute("aria-label") ?? element.textContent.trim();
  });
}

function hasFocus(person, name) {
  return eventually(async () => (await focused(person)) === name, `the focus on ${name}`);
}

async function tabTo(person, name, key = "Tab") {
  for (let stops = 0; (await focused(person)) !== name; stops++) {
    assert.ok(stops < 20, `${name} is not within twenty stops`);
    await person.page.keyboard.press(key);
  }
}

async function type({ page }, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Waits until the table has said just these lines about itself, besides the game's moves. */
async function hasSaid({ page }, lines) {
  const said = page.locator(".table-voice p");
  await said.nth(lines.length - 1).waitFor({ state: "attached" });
  const plain = (await said.allTextContents()).map(withoutIsolates);
  assert.deepEqual(plain, lines);
}

const FIELD = "Your move, or a question";

test("a game is typed, its news is said once, and the focus is never lost", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(white, id);
  await tabTo(person, "Skip to typing moves");
  await page.keyboard.press("Enter");
  await hasFocus(person, FIELD);
  assert.deepEqual(await page.getByRole("heading", { level: 2 }).allTextContents(), [
    "The board",
    "Status",
    "Text",
    "Moves",
  ]);

  await type(person, "b2W-b4N");
  await person.seesStatus("Waiting for");
  await type(person, "c2W-c4N");
  await person.sees("It is not your turn.");
  await play("b5B");
  await person.seesStatus("Your move");
  await page.keyboard.press("Enter");
  await person.seesStatus("Waiting for");
  await play("c5B");
  await person.seesStatus("Your move");
  await type(person, "?latest");
  await person.sees(/^Latest moves: .heron.: c5B; .otter.: c4N/);
  await person.audit("text");

  await black.command(id, "offer_draw");
  await hasSaid(person, ["Your move", "Your move", "Your move", "heron offers a draw"]);
  await tabTo(person, "Decline", "Shift+Tab");
  await page.keyboard.press("Enter");
  await hasFocus(person, FIELD);

  await page.reload();
  await hasFocus(person, FIELD);
  await page.keyboard.press("Escape");
  await hasFocus(person, "Text");
  await tabTo(person, "Resign", "Shift+Tab");
  await page.keyboard.press("Enter");
  await hasFocus(person, "Play on");
  await page.keyboard.press("Escape");
  await hasFocus(person, "Status");
  await tabTo(person, "Resign");
  await page.keyboard.press("Enter");
  await tabTo(person, "Yes, resign", "Shift+Tab");
  await page.keyboard.press("Enter");
  await person.seesStatus("wins");
  await hasFocus(person, "Status");
  await black.post(`/games/${id}/rematch`);
  await person.sees("offers a rematch");
  await eventually(async () => /rematch/.test(await page.locator(".table-voice").textContent()));
  const said = await page.locator(".table-voice p").allTextContents();
  assert.match(said.slice(-2).join("|"), /^.heron. wins by resignation\|.heron. offers a rematch$/);
  assert.equal(said.filter((line) => line.includes("wins")).length, 1);

  // The moves are one stop, and a step that has come to its end keeps the focus.
  await tabTo(person, "c5B");
  await page.keyboard.press("ArrowLeft");
  await hasFocus(person, "c4N");
  await page.keyboard.press("Tab");
  await hasFocus(person, "Autoplay");
  await tabTo(person, "Start");
  await page.keyboard.press("Enter");
  await person.seesStatus("0 of 4");
  assert.equal(await focused(person), "Start");
});

test("the keys are listed, hide all but the game, and can be switched off", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  const chat = page.getByRole("button", { name: "Chat" });
  await person.openTable(white, id);
  await page.keyboard.press("z");
  await chat.waitFor({ state: "hidden" });
  await person.seesStatus("Your move");
  await person.audit("zen");
  await page.keyboard.press("z");
  await chat.waitFor();

  await person.press("Table");
  await tabTo(person, "Keys");
  await page.keyboard.press("Enter");
  await person.sees("Hide all but the game");
  await person.audit("keys");
  await page.getByLabel("Use letters and signs as keys").uncheck();
  await page.keyboard.press("Escape");
  await hasFocus(person, "Keys");
  await page.keyboard.press("Escape");
  await hasFocus(person, "Table");
  await page.keyboard.press("/");
  await page.keyboard.press("z");
  assert.equal(await page.locator("[data-zen], .text-play").count(), 0);
});

test("low time is said, and its clock has a ring", async (t) => {
  const server = await Server.start(t);
  const { id, black, play } = await startGame(server, { clock: { days: 1 } });
  const person = await Person.open(t, server);
  const { page } = person;
  await page.clock.install();
  let isCutOff = false;
  await page.routeWebSocket(/stream/, (socket) => {
    socket.connectToServer().onMessage((message) => isCutOff || socket.send(message));
  });
  await person.openTable(black, id);
  await play("b4N");
  await hasSaid(person, ["Your move"]);
  // Any message from the server, even a heartbeat, would set the page's time right.
  isCutOff = true;
  await page.clock.fastForward("19:00:00");
  await hasSaid(person, ["Your move", "Time is short: 5 hours left"]);
  await page.locator(".clock[data-low]").waitFor();
});

test("on a phone the text has the moves and the standing orders to tap", async (t) => {
  const server = await startSlowServer(t);
  const { id, clients } = await seatGuests(server, 4, {
    game: "mahjong",
    seed: "a",
    position: "round E1 hands 123m456p789s1122z - - - draws 1z",
  });
  const person = await Person.open(t, server, PHONE);
  const text = person.page.getByRole("region", { name: "The table in words" });
  const facts = async (property) =>
    (await clients[0].state(id)).events.flatMap((event) =>
      event["@prop"] === property ? event["@nv"] : [],
    );
  await person.openTable(clients[0], id);
  await person.press("Text");
  await text.getByLabel("Never call").click();
  await text.getByRole("checkbox", { checked: true }).waitFor();
  assert.equal((await facts("orders")).length, 1);
  await person.audit("text-phone");

  await text.getByRole("button", { name: "Tsumo" }).tap();
  await person.press("Go on to the next deal");
  await eventually(async () => `${await facts("ready")}` === "0");
});
