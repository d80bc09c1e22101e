import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { Person, PHONE } from "../support/browser.js";
import { MATING_GAME } from "../support/client.js";
import { assertDocumentedQueries } from "../support/docs.js";
import { Server } from "../support/parlor.js";

/** What a camera would read from the QR code as it is drawn. */
async function scan(page) {
  const png = (await page.getByRole("img", { name: "QR code" }).screenshot()).toJSON().data;
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height);
    return { data: [...pixels.data], width: image.width, height: image.height };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test("two browsers play from an invitation to checkmate, through a crash", async (t) => {
  const server = await Server.start(t);
  const white = await Person.open(t, server);
  const black = await Person.open(t, server, PHONE);

  await white.page.goto(white.home);
  assert.deepEqual(await white.page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [
    false,
    false,
  ]);
  await white.page.getByLabel("Your name").fill("otter");
  await white.audit("home");
  await white.press("Start a table");
  const invite = await white.page.getByLabel("Invitation link").inputValue();
  assert.equal(await scan(white.page), invite);
  await white.press("Copy");
  await white.sees("Copied");
  await white.audit("invite");

  await black.page.goto(invite);
  await black.sees("otter (guest) invites you to Tri-D chess");
  assert.deepEqual(server.column("SELECT status FROM game"), ["waiting"]);
  await black.page.getByLabel("Your name").fill("heron");
  await black.audit("join-phone");
  await black.press("Take the seat");

  async function play(ply) {
    const mover = ply % 2 === 0 ? white : black;
    const castling = mover === white ? "d0KL1-e0KL1" : "d9KL6-e9KL6";
    await mover.move(...MATING_GAME[ply].replace("O-O", castling).split("-"));
  }
  async function playFrom(first, end) {
    for (let ply = first; ply < end; ply++) {
      await [white, black][ply % 2].seesStatus("Your move");
      await play(ply);
      await Promise.all([white.hasMoves(ply + 1), black.hasMoves(ply + 1)]);
    }
  }

  await playFrom(0, 8);
  await white.seesStatus("Your move");
  await server.stop("SIGKILL");
  await Promise.all([white.sees("Connection lost"), black.sees("Connection lost")]);
  // A move made while the server is down waits in the page.
  await play(8);
  await white.seesStatus("Sending your move");
  await white.audit("connection-lost");
  await server.launch();
  await Promise.all([white.hasMoves(9), black.hasMoves(9)]);
  assert.equal(await black.page.getByText("Connection lost").count(), 0);

  await playFrom(9, 12);
  await white.audit("flat");
  await black.audit("flat-phone");
  await Promise.all([white.use3d(), black.use3d()]);
  await playFrom(12, 15);
  await white.audit("set");
  await black.audit("set-phone");
  await playFrom(15, 16);

  await white.seesStatus(/heron\S? wins by checkmate/);
  await black.seesStatus("You win by checkmate");
  const shortForms =
    "a4W Nc6B a3N 0-0 Nb3W Nb6N Qa2W Nd4W Ra0QL1 d5N Ra1W Na8B QL3 Nxb3W 0-0 Nxc1W#";
  for (const person of [white, black])
    assert.equal((await person.moveList()).join(" "), shortForms);
  assert.deepEqual(server.moves(), MATING_GAME);
  server.assertConsistent();
  assertDocumentedQueries(
    server.db,
    invite.split("/").at(-1),
    "database",
    "Questions about a game",
  );

  // The finished game can be stepped through, also by somebody who comes back to it.
  await white.press("Flat");
  await white.page.reload();
  await white.seesPiece("black knight", "c1W");
  assert.deepEqual(await white.attributes("[data-check]", "data-square"), ["e0KL1"]);
  await white.audit("finished");
  await white.page.keyboard.press("ArrowLeft");
  await white.seesPiece("white bishop", "c1W");
  await white.press("Start");
  await white.seesPiece("white pawn", "z1QL1");
  await white.press("QL3");
  await white.seesPiece("white pawn", "z3QL3");
  await white.press("Next move");
  await white.seesPiece("black knight", "b3W");
});
