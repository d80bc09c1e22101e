// Each game from its start to its end on a small phone, and the rules of a touch screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, SMALL_PHONE, sitAsWhite } from "../support/browser.js";
import { Client, MATING_GAME, startGame } from "../support/client.js";
import { DRAWN, LAST_HANDS, play, seesCalls, startTable } from "../support/mahjong.js";
import { eventually, Server } from "../support/parlor.js";
import { hiddenThings, SMALL_SIZES } from "../support/touch.js";

/** The guard against a second tap then lasts until the test lifts it, however slow the machine is. */
const GUARDED = { ...SMALL_PHONE, keepsTapGuard: true };

async function assertAllInView({ page }) {
  assert.deepEqual(await hiddenThings(page), []);
}

/** Taps twice at one point, and lets the page answer in between. */
async function doubleTap(person, target, changed) {
  await person.liftTapGuard();
  const { x, y, width, height } = await target.boundingBox();
  await person.page.touchscreen.tap(x + width / 2, y + height / 2);
  await changed();
  await person.page.touchscreen.tap(x + width / 2, y + height / 2);
  await person.settle();
}

const buttonOf = ({ page }, name) => page.getByRole("button", { name, exact: true });

test("two people play Tri-D chess to the end on one phone", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openForm("otter", { clock: { bank: 3600 } });
  await page.getByLabel("On this device").check();
  await page.getByLabel("Name of the player on this device").fill("Mia");
  await person.audit("one-device-form");
  await person.press("Start a table");

  const CASTLINGS = [
    ["d9KL6", "e9KL6"],
    ["d0KL1", "e0KL1"],
  ];
  for (const [ply, action] of MATING_GAME.entries()) {
    await person.seesStatus(ply % 2 ? /Your move, .Mia/ : /Your move, .otter/);
    await assertAllInView(person);
    if (ply === 8) await person.audit("one-device-trid");
    await person.move(...(action === "O-O" ? CASTLINGS.shift() : action.split("-")));
  }
  await person.seesStatus(/Mia. wins/);
  await person.audit("one-device-trid-end");
});

test("a family plays Carcassonne to the end on one phone, with a bot", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const seats = ["me", "here:Mia", "bot:easy"];
  const order = { game: "carcassonne", seats, pace: "instant", seed: "a", clock: { bank: 7200 } };
  const { id } = await client.create(order);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openTable(client, id);
  assert.ok((await page.locator(".land-map").boundingBox()).height > 553 / 2);

  for (let done = null, turns = 0; ; ) {
    const next = await page.waitForFunction((done) => {
      if (document.querySelector("[data-status=finished]")) return "over";
      const { step } = document.querySelector(".land-bar").dataset;
      const mark = `${step} ${document.querySelector(".land-left")?.textContent}`;
      return step !== "idle" && mark !== done && mark;
    }, done);
    done = await next.jsonValue();
    if (done === "over") break;
    const isPlacing = done.startsWith("place");
    if (isPlacing && ++turns % 20 === 0) {
      assert.ok((await page.locator(".land-cell").first().boundingBox()).width >= 32);
      await person.audit("phone-carcassonne", turns);
    }
    await person.settle();
    await assertAllInView(person);
    await person.clickAt(isPlacing ? ".land-cell >> nth=0" : ".land-spot >> nth=0");
    await page.locator(".land-buttons .primary").waitFor();
    await person.clickAt(".land-buttons .primary");
  }
  await person.audit("phone-carcassonne-end");
  server.assertConsistent();
});

test("a person plays mahjong to the end on a phone", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const seats = ["me", "bot:normal", "bot:normal", "bot:normal"];
  const order = { game: "mahjong", seats, pace: "instant", seed: "a", options: { length: "east" } };
  const { id } = await client.create({
    ...order,
    clock: { per_move: 600, bank: 20, refill: true },
  });
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openTable(client, id);
  await person.sees("Normal bot 3");

  for (let done = null, decisions = 1; ; decisions++) {
    const next = await page.waitForFunction((done) => {
      if (document.querySelector("[data-status=finished]")) return "over";
      const mark = `${document.querySelectorAll(".moves ol button").length} ${document.querySelector(".mj-round")?.textContent} ${document.querySelectorAll(".mj-call").length}`;
      return document.querySelector("[data-mine]") && mark !== done && mark;
    }, done);
    done = await next.jsonValue();
    if (done === "over") break;
    if (decisions % 16 === 0) await person.audit("phone-mahjong", decisions);
    await assertAllInView(person);
    if (await page.locator("[data-call=pass]").count()) {
      await person.clickAt("[data-call=pass]");
      continue;
    }
    const tile = ".mj-hand [aria-disabled=false] >> nth=-1";
    await person.clickAt(tile);
    await page.locator("[data-lifted]").waitFor();
    await person.clickAt(tile);
  }
  await person.audit("phone-mahjong-end");
});

test("a double tap on Confirm does not reach the buttons that take its place", async (t) => {
  const { person, page, server } = await sitAsWhite(t, { clock: { days: 3 } }, GUARDED);
  await person.move("b2W", "b4N");
  await person.audit("phone-confirm");
  await doubleTap(person, buttonOf(person, "Confirm"), () => person.seesStatus("Waiting for"));
  assert.deepEqual(server.moves(), ["b2W-b4N"]);
  assert.equal(await page.locator("[data-unfolded], [data-past]").count(), 0);

  // The same control may be tapped again at once.
  await person.liftTapGuard();
  await doubleTap(person, buttonOf(person, "Table"), () => page.locator(".about").waitFor());
  await page.locator(".about").waitFor({ state: "hidden" });
});

test("a double tap on Chi picks no run, and none discards a winning draw", async (t) => {
  const server = await Server.start(t);
  const person = await Person.open(t, server, GUARDED);
  const chi = await startTable(server, 4, LAST_HANDS);
  await play(chi.clients[3], chi.id, "riichi 4m drawn");
  await person.openTable(chi.clients[0], chi.id);
  const ways = person.page.locator("[data-way]");
  await doubleTap(person, buttonOf(person, "Chi"), () => ways.first().waitFor());
  assert.equal(await ways.count(), 3);
  await person.audit("phone-chi");

  const position = "hands 123m456p789s1122z - - - draws 2z";
  const { id, clients } = await startTable(server, 4, { position });
  await person.openTable(clients[0], id);
  await doubleTap(person, person.page.locator(DRAWN), () =>
    person.sees("You can win with this hand"),
  );
  await seesCalls(person, "Discard", "Tsumo", "Riichi");
  await person.audit("phone-tsumo");
  await person.liftTapGuard();
  await person.press("Discard");
  await eventually(() => server.moves().includes("discard 2z drawn"));
});

test("in Carcassonne a second Confirm skips nothing, and a chosen spot can be given up", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const { id } = await client.create({
    game: "carcassonne",
    seats: ["me", "bot:random"],
    seed: "a",
  });
  const person = await Person.open(t, server, GUARDED);
  const { page } = person;
  await person.openTable(client, id);
  await person.clickAt(".land-cell >> nth=0");
  await doubleTap(person, buttonOf(person, "Confirm"), () => buttonOf(person, "Skip").waitFor());
  await page.keyboard.press("Space");
  await person.sees("Choose a spot on the tile first, or skip.");
  await person.audit("phone-refusal");

  const chosen = page.locator(".land-spot[aria-pressed=true]");
  await doubleTap(person, page.locator(".land-spot").first(), () => chosen.waitFor());
  assert.deepEqual([await chosen.count(), server.moves().length], [0, 2]);

  await person.press("More");
  await person.press("Take back");
  await person.sees("Lay your tile");
  assert.deepEqual(server.moves(), ["draw"]);
});

test("a held Enter does not answer the question that it has raised", async (t) => {
  const { person, page, white, id } = await sitAsWhite(t);
  await buttonOf(person, "Resign").focus();
  await page.keyboard.down("Enter");
  await person.seesStatus("Resign?");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await person.settle();
  assert.equal(await buttonOf(person, "Yes, resign").count(), 1);
  assert.equal((await white.state(id)).status, "playing");
});

test("the check of what is in view notices a covered piece and a hidden button", async (t) => {
  const { page } = await sitAsWhite(t, { clock: { bank: 3600 } }, SMALL_PHONE);
  await page.locator(".trid-switch").evaluate(({ style }) => Object.assign(style, { top: "40px" }));
  await page
    .locator(".table-status")
    .evaluate(({ style }) => Object.assign(style, { top: "60px" }));
  const found = (await hiddenThings(page)).join("\n");
  assert.match(found, /trid-switch.* covers /);
  assert.match(found, /"More" is out of view/);
});

test("a lesson's whole board and its task are in view on the smallest screens", async (t) => {
  const server = await Server.start(t);
  for (const [width, height] of SMALL_SIZES) {
    const { page, home } = await Person.open(t, server, {
      ...SMALL_PHONE,
      viewport: { width, height },
      locale: "de",
    });
    await page.goto(`${home}/rules/trid/lessons/levels`);
    await page.locator("[data-man]").first().waitFor();
    await page.waitForFunction(() =>
      [...document.querySelectorAll("[data-square], .trid-task")]
        .map((one) => one.getBoundingClientRect())
        .every(({ top, bottom }) => top >= 0 && bottom <= innerHeight + 1),
    );
  }
});

test("many waits cover neither the hand nor a river while a call is offered", async (t) => {
  const server = await Server.start(t);
  const position = "hands 147p147s1234567z 1112345678999m - - draws 1m";
  const { id, clients } = await startTable(server, 4, { position });
  await play(clients[0], id, "discard 1m drawn");
  const person = await Person.open(t, server, { ...SMALL_PHONE, locale: "de" });
  await person.openTable(clients[1], id);
  await person.page.locator(".mj-waits[data-many]").waitFor();
  await person.audit("phone-nine-waits");
});

test("a farm shows its cities, who was outnumbered, and the pig", async (t) => {
  const server = await Server.start(t);
  const client = await Client.guest(server, "otter");
  const seats = Array(4).fill("bot:random");
  const options = { inns: true, traders: true, abbot: true };
  const { id } = await client.create({
    game: "carcassonne",
    seats,
    options,
    seed: "p",
    pace: "instant",
  });
  await eventually(async () => (await client.state(id)).status === "finished");
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openTable(client, id);
  await person.press("Scores");
  const rows = page.locator(".land-scoring");
  for (const text of ["with an inn", "with the pig", /^Field.*Outnumbered/])
    await rows.filter({ hasText: text }).first().waitFor();
  await rows
    .filter({ hasText: /^Field.*\) [1-9]\scit/ })
    .first()
    .tap();
  await page.locator(".land-farmed path").first().waitFor();
  await page.locator(".land-drawer").waitFor({ state: "detached" });
  await person.audit("phone-farm");
});

test("legal cells that are out of sight are pointed to, and come back with the next turn", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server, { game: "carcassonne", seed: "a" });
  async function playTurn(client) {
    if ((await client.state(id)).prompt.actions[0] === "draw") await play("draw");
    await play((await client.state(id)).prompt.actions[0], "end_turn");
  }
  for (let round = 0; round < 8; round++)
    for (const client of [white, black]) await playTurn(client);
  const person = await Person.open(t, server, SMALL_PHONE);
  const { page } = person;
  await person.openTable(white, id);
  await page.locator(".land-cell").first().waitFor();
  for (const _ of [1, 2, 3, 4]) await person.press("Zoom in");
  await page.locator(".land-pan[data-cells]").first().waitFor();
  await assertAllInView(person);

  await playTurn(white);
  await person.seesStatus("Waiting for");
  await playTurn(black);
  await page.locator(".land-pan").first().waitFor({ state: "detached" });
  await page.locator(".land-cell").first().waitFor();
});
