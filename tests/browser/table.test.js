import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

const BOARDS = "QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2";

for (const view of ["flat", "3D"]) {
  test(`the ${view} view shows destinations and the last move, and says why a click fails`, async (t) => {
    const server = await Server.start(t);
    const { id, white, play } = await startGame(server);
    const person = await Person.open(t, server, { ...DESKTOP, reducedMotion: "no-preference" });
    await person.openTable(white, id);
    if (view === "3D") await person.use3d();

    await person.move("b1W", "d3W");
    await person.sees("The pawn on c2W blocks the bishop.");
    await person.audit(`refusal-${view}`);
    await person.page.keyboard.press("Escape");
    await person.clickAt('[data-square="b2W"]');
    await eventually(
      async () =>
        (await person.attributes("[data-target]", "data-square")).join() === "b3N,b3W,b4N,b4W",
    );
    await person.audit(`destinations-${view}`);
    await person.clickAt('[data-square="b4N"]');
    await person.hasMoves(1);
    await person.clickAt('[data-square="c2W"]');
    await person.sees("It is not your turn.");
    await play("b5B");
    await person.seesPiece("black pawn", "b5B");
    assert.deepEqual(await person.attributes("[data-square][data-last]", "data-square"), [
      "b5B",
      "b7B",
    ]);
    assert.deepEqual(server.moves(), ["b2W-b4N", "b7B-b5B"]);
  });

  test(`the ${view} view promotes by a move, by a ride and by choice, and turns a board`, async (t) => {
    const server = await Server.start(t);
    const person = await Person.open(t, server, PHONE);
    async function sitAt(position, ...before) {
      const { id, white, play } = await startGame(server, {
        position,
        options: { rotation: true },
      });
      await play(...before);
      await person.openTable(white, id);
      // The choice of view is remembered.
      if (view === "3D" && (await person.page.locator("canvas").count()) === 0)
        await person.use3d();
    }

    await sitAt(`4/4/4/4,4/4/4/k3,4/1P2/4/4,${BOARDS} w - - 0 20`);
    await person.move("b7B", "b8B");
    await person.audit(`promotion-${view}`);
    await person.press("Rook");
    await person.hasMoves(1);

    await sitAt("4/4/4/4,4/4/4/1k2,4/4/4/4,QL1b:2/2,QL4w:P1/2,KL1w:2/K1,KL6b:2/2 w - - 0 20");
    await person.move("QL4", "QL6");
    await person.press("Knight");
    await person.hasMoves(1);

    await sitAt(`4/4/4/4,4/4/4/1k2,P3/4/4/4,${BOARDS} b - - 0 20`, "QL6-QL4");
    await person.press("Bishop");
    await person.hasMoves(2);
    await person.move("KL1", "KL1");
    await person.hasMoves(3);
    assert.deepEqual(server.moves(), ["b7B-b8B=R", "QL4-QL6=N", "QL6-QL4", "a8B=B", "KL1-KL1"]);
  });
}

test("a move in flight outlives a reload, and locks the board until it is settled", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const person = await Person.open(t, server);
  const held = [];
  await person.page.routeWebSocket(/stream/, (page) => {
    const real = page.connectToServer();
    page.onMessage((message) => held.push(() => real.send(message)));
  });
  await person.openTable(white, id);
  await person.move("b2W", "b4N");
  await eventually(() => held.length === 1);

  await person.page.reload();
  await person.seesStatus("Sending your move");
  await person.seesPiece("white pawn", "b4N");
  await person.clickAt('[data-square="c2W"]');
  await person.sees("Your move is still on its way.");
  assert.deepEqual(server.moves(), []);
  await eventually(async () => {
    held.at(-1)();
    return (await person.moveList()).length > 0;
  });
  assert.deepEqual(server.moves(), ["b2W-b4N"]);
});

test("a move in flight is never sent for the next person who sits down in the tab", async (t) => {
  const server = await Server.start(t);
  const { id, white, black, play } = await startGame(server);
  const person = await Person.open(t, server);
  const sent = [];
  await person.page.routeWebSocket(/stream/, (page) => {
    page.connectToServer();
    page.onMessage((message) => message.includes("prompt") && sent.push(JSON.parse(message)));
  });
  await person.openTable(white, id);
  await person.move("b2W", "b4N");
  await eventually(() => sent.length === 1);

  // Black's first prompt has the same id as White's.
  await person.page.goto("about:blank");
  await play("b4N");
  await person.openTable(black, id);
  await person.move("b7B", "b5B");
  await eventually(() => sent.length > 1);
  assert.deepEqual(sent, [
    { seat: 0, prompt: 1, action: "b2W-b4N" },
    { seat: 1, prompt: 1, action: "b7B-b5B" },
  ]);
});

test("somebody who looks at an earlier move is not dragged forward", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play("b4N", "b5B", "c4N");
  const person = await Person.open(t, server);
  await person.openTable(white, id);
  await person.press("b4N");
  await person.seesPiece("black pawn", "b7B");
  await play("c5B");
  await person.hasMoves(4);
  await person.seesPiece("black pawn", "b7B");
  await person.press("c4N");
  await person.seesPiece("black pawn", "b5B");
  await person.press("Back to live");
  await person.seesPiece("black pawn", "c5B");
});

test("draws are offered, declined and accepted, and resigning asks first", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const person = await Person.open(t, server, PHONE);
  await person.openTable(white, id);
  await person.press("Offer draw");
  await person.seesStatus("You have offered a draw");
  await black.command(id, "decline_draw");
  await black.command(id, "offer_draw");
  await person.seesStatus("offers a draw");
  await person.audit("draw-offer-phone");
  await person.press("Decline");
  await person.press("Resign");
  await person.press("Play on");
  await black.command(id, "offer_draw");
  await person.press("Accept");
  await person.seesStatus("Drawn by agreement");

  const next = await white.create({ seats: ["me", "bot:random"] });
  await person.openTable(white, next.id);
  await person.press("Resign");
  await person.press("Yes, resign");
  await person.seesStatus(/Random bot\S? wins by resignation/);
});

test("a page whose browser has become the opponent cannot resign for them", async (t) => {
  const server = await Server.start(t);
  const { id, white, black } = await startGame(server);
  const person = await Person.open(t, server);
  await person.openTable(white, id);
  await person.logInAs(black);
  await person.press("Resign");
  await person.press("Yes, resign");
  await person.sees("Seat 0 is not yours.");
  assert.deepEqual(server.column("SELECT status FROM game"), ["playing"]);
});

test("a draw by repetition names its three moves", async (t) => {
  const server = await Server.start(t);
  const { id, white, play } = await startGame(server);
  await play("Nb3W", "Nb6B", "Na1W", "Na8B", "Nb3W", "Nb6B", "Na1W", "Na8B", "Nb3W", "Nb6B");
  const person = await Person.open(t, server, PHONE);
  await person.openTable(white, id);
  await person.seesStatus(/after 1…\sNb6B, after 3…\sNb6B and after 5…\sNb6B/);
  await person.audit("repetition-phone");
});
