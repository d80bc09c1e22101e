import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person, PHONE, sitAsWhite } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

async function drag(page, from, to, button = "left") {
  await page.locator(`[data-square="${from}"]`).hover();
  await page.mouse.down({ button });
  await page.locator(`[data-square="${to}"]`).hover();
  await page.mouse.up({ button });
}

test("a move made in the opponent's turn waits, and is dropped if it is illegal by then", async (t) => {
  const { person, page, play } = await sitAsWhite(t);
  const queues = (squares) =>
    eventually(
      async () => (await person.attributes("[data-queued]", "data-square")).join() === squares,
    );
  await drag(page, "b2W", "b4N");
  await person.seesStatus("Waiting for");

  await person.move("c2W", "c3W");
  await queues("c2W,c3W");
  await page.keyboard.press("Escape");
  await queues("");
  await person.move("c2W", "c3W");
  await queues("c2W,c3W");
  await page.keyboard.press("ArrowLeft");
  await person.sees("Your queued move is cancelled.");
  await page.keyboard.press("ArrowRight");
  await person.seesPiece("white pawn", "b4N");
  await queues("");
  await person.move("b4N", "c5B");
  await queues("b4N,c5B");
  await person.audit("trid-premove");
  await play("c5B");
  await person.hasMoves(3);
  await person.seesStatus("Waiting for");

  await drag(page, "c5B", "d6B");
  await queues("c5B,d6B");
  await play("a6B");
  await person.sees("Your queued move is not legal now.");
  await person.move("a1W", "b3W");
  await person.hasMoves(5);
  await person.seesStatus("Waiting for");

  // A piece that is selected when the opponent moves stays selected.
  await person.clickAt('[data-square="d1W"]');
  await page.locator("[data-selected]").waitFor();
  await play("a5B");
  await page.locator('[data-square="c3N"][data-target]').click();
  await person.hasMoves(7);
  assert.equal((await person.moveList()).join(" "), "b4N c5B bxc5B a6B Nb3W a5B Nc3N");
});

test("the right button draws arrows, which a move erases", async (t) => {
  const { person, page, play } = await sitAsWhite(t);
  const shows = (legs) =>
    eventually(async () => (await person.attributes("[data-drawn]", "data-drawn")).join() === legs);
  await drag(page, "a1W", "b3N", "right");
  await drag(page, "b7B", "b7B", "right");
  await shows("a1W-b3N,b7B-b7B");
  await drag(page, "a1W", "b3N", "right");
  await shows("b7B-b7B");
  await play("b4N");
  await shows("");
});

test("men and boards slide, also in a replay, but not under reduced motion", async (t) => {
  const position = "4/4/4/4,4/4/4/4,1k2/4/4/4,QL1w:R1/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20";
  const { person, page, play } = await sitAsWhite(
    t,
    { position },
    { ...DESKTOP, reducedMotion: "no-preference" },
  );
  await page.evaluate(() => {
    window.slides = [];
    addEventListener("transitionrun", ({ target, propertyName }) => {
      if (propertyName !== "translate") return;
      window.slides.push(
        `${target.classList.item(target.classList.length - 1)} ${getComputedStyle(target).transitionDuration}`,
      );
    });
  });
  /** What has begun to slide by two frames after a man has its new square. */
  async function slidesTo(man, square) {
    await person.seesPiece(man, square);
    return page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      await Promise.allSettled(
        document
          .querySelector(".trid-flat")
          .getAnimations({ subtree: true })
          .map(({ finished }) => finished),
      );
      return window.slides.splice(0).sort();
    });
  }

  await person.move("QL1", "QL3");
  assert.deepEqual(await slidesTo("white rook", "z3QL3"), ["trid-attack 0.2s", "trid-man 0.2s"]);
  await person.hasMoves(1);
  await play("Kc7B");
  assert.deepEqual(await slidesTo("black king", "c7B"), ["trid-man 0.2s"]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await slidesTo("black king", "b8B"), ["trid-man 0.2s"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await slidesTo("white rook", "z1QL1"), []);
});

test("the switch between the views covers no square or handle, on a phone of any height", async (t) => {
  const server = await Server.start(t);
  const { id, white } = await startGame(server);
  const person = await Person.open(t, server, PHONE);
  await person.openTable(white, id);
  // Only a finished game lets the board shrink so far.
  await white.command(id, "resign");
  await person.sees("by resignation");
  const covered = () =>
    person.page.locator("[data-square], [data-handle]").evaluateAll(async (spots) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { left, right, top, bottom } = document
        .querySelector(".trid-switch")
        .getBoundingClientRect();
      return spots.flatMap((spot) => {
        const box = spot.getBoundingClientRect();
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        return across > 1 && down > 1 ? (spot.dataset.square ?? spot.dataset.handle) : [];
      });
    });
  for (let height = 844; height >= 500; height -= 16) {
    await person.resize(360, height);
    assert.deepEqual(await covered(), [], `at a height of ${height}`);
  }
});
