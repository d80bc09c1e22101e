import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { nextTable, seatGuests } from "../support/tables.js";

test("at days a move, a move is confirmed first, and the next game is the most urgent", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server, { clock: { days: 3 } });
  const others = [];
  for (const days of [7, 1]) {
    others.push((await white.create({ clock: { days } })).id);
    await black.post(`/games/${others.at(-1)}/join`);
  }
  const person = await Person.open(t, server, PHONE);
  const { page } = person;
  await person.openTable(white, id);
  await person.sees("No mail will tell you of your turn: this server sends none.");
  await person.move("b2W", "b4N");
  await person.seesStatus("Confirm your move");
  await person.seesPiece("white pawn", "b4N");
  await person.audit("confirm-phone");
  await person.press("Cancel");
  await person.seesPiece("white pawn", "b2W");
  await person.move("c2W", "c4N");
  await person.seesStatus("Confirm your move");
  assert.deepEqual(server.moves(), []);
  await page.keyboard.press("Enter");
  await person.hasMoves(1);
  assert.deepEqual(server.moves(), ["c2W-c4N"]);

  await person.press("More");
  await person.press("Offer draw");
  await person.seesStatus("Offer a draw?");
  await person.press("Play on");
  await person.press("Dismiss");
  await page.getByText("No mail will tell you").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Next game" }).click();
  assert.equal(await nextTable(person, id), others[1]);
  await person.press("Table");
  await page.getByLabel("Confirm moves").selectOption("Never");
  await person.sees("Browsers show notifications only for a site with HTTPS.");
  await person.audit("settings-phone");
  await page.reload();
  await person.move("b2W", "b4N");
  await person.hasMoves(1);
});

test("a discard is confirmed too, and can be called off", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await seatGuests(server, 4, { game: "mahjong", clock: { days: 1 } });
  const person = await Person.open(t, server);
  await person.openTable(clients[0], id);
  await person.page.keyboard.press("d");
  await person.seesStatus("Confirm your move");
  await person.page.keyboard.press("Escape");
  await person.seesStatus(/Your move/);
  await person.page.keyboard.press("d");
  await person.press("Confirm");
  await person.hasMoves(2);
  assert.match(`${server.moves()}`, /^discard \w\w drawn$/);
});

test("a move that waits to be confirmed lapses when the page comes back in another seat", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { clock: { days: 3 } });
  const person = await Person.open(t, server);
  const links = [];
  await person.page.routeWebSocket(/stream/, (page) => links.push(page.connectToServer()));
  await person.openTable(white, id);
  await person.move("b2W", "b4N");
  await person.seesStatus("Confirm your move");

  // Black's first prompt has the same id as White's.
  await person.logInAs(black);
  await play("c4N");
  await person.hasMoves(1);
  await links.at(-1).close();
  await person.seesStatus(/Your move/);
  await person.seesPiece("white pawn", "b2W");
});

test("my turn comes with a title, and with a notification once asked for", async (t) => {
  const server = await Server.start(t);
  const { id, black, play } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  // A site with HTTPS in a window that lies behind another.
  await page.addInitScript(() => {
    window.alerts = { shown: [] };
    Object.defineProperty(window, "isSecureContext", { value: true });
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "default";
      static async requestPermission() {
        Notification.permission = "granted";
        return "granted";
      }
      constructor(title, { body }) {
        alerts.shown.push(`${title}: ${body.replace(/[\u2068\u2069]/g, "")}`);
      }
      close() {}
    };
  });
  const titled = (title) => eventually(async () => (await page.title()) === `${title} · Parlor`);
  const alerts = () => page.evaluate(() => window.alerts);
  await person.openTable(black, id);
  await person.press("Table");
  await play("b4N");
  await titled("● Your move");
  assert.deepEqual(await alerts(), { shown: [] });

  await person.press("Notify me on my turn");
  await page.getByLabel("Notification").waitFor();
  await play("b5B");
  await titled("Tri-D chess");
  await play("c4N");
  await titled("● Your move");
  assert.deepEqual(await alerts(), { shown: ["Your move: Tri-D chess against otter"] });
});

test("a move, my turn, an offer and the end each have a sound, and one switch mutes all", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const person = await Person.open(t, server);
  const { page } = person;
  await page.addInitScript(() => {
    // What sounds depends on the time between events, so time passes only when the test says so.
    window.now = 0;
    performance.now = () => now;
    window.pitches = [];
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, options) {
        super(audio, options);
        pitches.push(options.frequency);
      }
    };
  });
  const heard = () => page.evaluate(() => pitches.splice(0).sort());
  async function hears(...wanted) {
    await page.waitForFunction((count) => pitches.length >= count, wanted.length);
    assert.deepEqual(await heard(), wanted);
  }
  await person.openTable(black, id);
  await person.press("Table");
  await play("b4N");
  await hears(420, 587, 880);
  await white.command(id, "offer_draw");
  await hears(587, 740);

  await person.press("Language, theme and sound");
  await page.getByRole("radio", { name: "Muted" }).check();
  await page.keyboard.press("Escape");
  const sound = page.getByRole("checkbox", { name: "Sound" });
  await eventually(async () => !(await sound.isChecked()));
  await play("b5B", "c4N", "c5B");
  await person.hasMoves(4);
  await person.seesStatus("Waiting for");
  assert.deepEqual(await heard(), []);

  await sound.check();
  await hears(587, 880);

  // Moves in quick succession sound once, but my turn sounds however soon it comes again.
  await play("a4W");
  await hears(587, 880);
  await page.evaluate("now += 100");
  await play("d5N");
  await hears(420);
  await white.command(id, "resign");
  await hears(392, 494, 587, 784);
});

test("a takeback drops the selection, and the move list and its positions follow", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  await play("b4N", "b5B", "c4N", "c5B");
  const person = await Person.open(t, server);
  const { page } = person;
  await person.openTable(white, id);
  await person.press("c4N");
  await person.seesPiece("black pawn", "c7B");
  await person.press("Back to live");

  await person.press("Take back");
  await person.seesStatus("You have asked to take a move back");
  await black.command(id, "decline_takeback");
  await person.sees(/heron\S? declined the takeback/);
  await person.press("Take back");
  await person.seesStatus("You have asked to take a move back");
  await person.clickAt('[data-square="d2W"]');
  await page.locator("[data-selected]").waitFor();
  await black.command(id, "accept_takeback");
  await person.hasMoves(2);
  assert.equal(await page.locator("[data-selected]").count(), 0);

  await play("a4W", "d5N");
  await black.command(id, "offer_takeback");
  await person.seesStatus(/heron\S? asks to take a move back/);
  await person.press("Accept");
  await person.hasMoves(3);
  await play("c5B");
  for (const ends of [false, true]) {
    if (ends) await black.command(id, "resign");
    await person.seesStatus(ends ? "You win" : "Your move");
    await person.press("a4W");
    await person.seesPiece("black pawn", "c7B");
    await person.seesPiece("white pawn", "a4W");
    await person.seesPiece("white pawn", "c2W");
    await person.press("End");
    assert.deepEqual(await person.moveList(), ["b4N", "b5B", "a4W", "c5B"]);
  }

  await person.press("a4W");
  await person.press("Play on from here");
  await page.getByRole("radio", { name: "A friend" }).check();
  await person.press("Start the table");
  await nextTable(person, id);
  await person.sees("Invite a friend");
  assert.deepEqual(await person.moveList(), ["b4N", "b5B", "a4W"]);
});
