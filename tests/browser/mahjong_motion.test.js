import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person } from "../support/browser.js";
import { DRAWN, LAST_HANDS, play, seesTiles, startTable } from "../support/mahjong.js";
import { Server } from "../support/parlor.js";

const POSITION = `hands 1239m456p78s1155z 147m258p147s2467z 258m369p258s2367z 369m147p123s3457z
  draws 2z3z4z6z7m`.replace(/\s+/g, " ");

/** Runs in the page. Notes where each tile that begins to move is at first, and where it ends. */
function noteMovements() {
  window.movements = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    const animation = animate.call(this, frames, options);
    if (!frames.transform || !this.matches("[data-tile]")) return animation;
    const middle = () => {
      const { x, y, width, height } = this.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const from = middle();
    animation.finish();
    window.movements.push({ kind: this.dataset.kind ?? "hidden", from, to: middle() });
    return animation;
  };
}

async function sitAtTable(t, reducedMotion) {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, { position: POSITION, pace: "instant" });
  const person = await Person.open(t, server, { ...DESKTOP, reducedMotion });
  await person.page.addInitScript(noteMovements);
  await person.openTable(clients[0], id);
  return { person, id, clients };
}

test("tiles travel as they are drawn, discarded and called, also in stepping back", async (t) => {
  const { person, id, clients } = await sitAtTable(t, "no-preference");
  const { page } = person;
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const within = ([x, y], box) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  async function travelled(kind, from, to) {
    // The page does not animate what comes faster than it can paint.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const goal = await boxOf(to);
    const movements = await page.evaluate(() => window.movements);
    const found = movements.some(
      (one) => one.kind === kind && within(one.from, from) && within(one.to, goal),
    );
    assert.ok(found, `${kind} to ${to} is not among ${JSON.stringify(movements)}`);
  }
  const river = (side) => `[data-side='${side}'] .mj-river`;

  const [drawn, wall] = [await boxOf(DRAWN), await boxOf(".mj-centre")];
  await page.keyboard.press("d");
  await page.locator("[data-side='1'] .mj-held [data-drawn]").waitFor();
  await travelled("2z", drawn, river(0));
  await travelled("hidden", wall, "[data-side='1'] .mj-held [data-drawn]");

  for (const [seat, action] of [
    [1, "3z drawn"],
    [2, "4z drawn"],
    [3, "5z"],
  ]) {
    const hand = await boxOf(`[data-side='${seat}'] .mj-held`);
    await play(clients[seat], id, `discard ${action}`);
    await seesTiles(person, river(seat), action.slice(0, 2));
    await travelled(action.slice(0, 2), hand, river(seat));
  }

  const [offered, pair] = [await boxOf(river(3)), await boxOf(".mj-hand [data-kind='5z']")];
  await person.press("Pon");
  await seesTiles(person, "[data-meld=pon]", "5z 5z 5z");
  await travelled("5z", offered, "[data-meld=pon] .mj-sideways");
  await travelled("5z", pair, "[data-meld=pon]");

  const meld = await boxOf("[data-meld=pon]");
  await page.keyboard.press("ArrowLeft");
  await seesTiles(person, river(3), "5z");
  await travelled("5z", meld, river(3));
});

test("nothing moves for somebody who has asked for reduced motion", async (t) => {
  const { person, id, clients } = await sitAtTable(t, "reduce");
  await person.page.keyboard.press("d");
  await play(clients[1], id, "discard 3z drawn");
  await seesTiles(person, "[data-side='1'] .mj-river", "3z");
  assert.deepEqual(await person.page.evaluate(() => window.movements), []);
});

test("dora shimmer and the discards of a riichi blink, but not under reduced motion", async (t) => {
  const server = await Server.start(t);
  const { id, clients } = await startTable(server, 4, LAST_HANDS);
  const person = await Person.open(t, server, { ...DESKTOP, reducedMotion: "no-preference" });
  await person.openTable(clients[3], id);
  const animated = () =>
    person.page.locator(".mj-hand :is(button, .mj-tile)").evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { animationName } = getComputedStyle(element);
        const { kind } = (element.querySelector(".mj-tile") ?? element).dataset;
        return animationName === "none" ? [] : `${kind} ${animationName}`;
      }),
    );

  await seesTiles(person, DRAWN, "4m");
  const dora = ["0p mj-shimmer", "9s mj-shimmer"];
  assert.deepEqual(await animated(), dora);
  await person.clickAt("[data-call=riichi]");
  await seesTiles(person, ".mj-hand [aria-disabled=false]", "1m 4m");
  assert.deepEqual(await animated(), ["1m mj-blink", ...dora, "4m mj-blink"]);
  await person.page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await animated(), []);
});
