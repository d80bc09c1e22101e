import assert from "node:assert/strict";
import { test } from "node:test";
import { Person } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";

/** Runs in the page. Records each animation as it starts, so that no frame can be missed. */
function watchMotion(map) {
  const seen = new WeakSet(map.getAnimations({ subtree: true }));
  window.moved = new Set();
  new MutationObserver(() => {
    for (const animation of map.getAnimations({ subtree: true })) {
      const { state } = animation.effect.target.dataset;
      if (!seen.has(animation)) window.moved.add(state ? `tile ${state}` : animation.animationName);
      seen.add(animation);
    }
  }).observe(map, { subtree: true, childList: true, attributes: true });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`tiles and followers come and go as prefers-reduced-motion says: ${reducedMotion}`, async (t) => {
    const server = await Server.start(t);
    const order = { game: "carcassonne", seed: "a", options: { deck: "E U V" } };
    const { id, white, play } = await startGame(server, order);
    await play("draw", "place -1 0 R0", "end_turn");
    const viewport = { width: 1000, height: 700 };
    const person = await Person.open(t, server, { viewport, reducedMotion });
    const { page } = person;
    await person.openTable(white, id);
    await page.locator(".land-map").evaluate(watchMotion);

    /** Waits until the map is at rest with so many followers. */
    async function moves(followers, ...expected) {
      await eventually(async () => (await page.locator("[data-figure]").count()) === followers);
      const moving = page.locator("[data-state=coming], [data-state=going], [data-going]");
      await moving.first().waitFor({ state: "detached" });
      const moved = await page.evaluate(() => {
        const all = [...window.moved];
        window.moved.clear();
        return all;
      });
      assert.deepEqual(moved.sort(), reducedMotion === "reduce" ? [] : expected);
    }

    await play("draw", "place 0 1 R0", "meeple 3");
    await moves(1, "land-drop", "tile coming");
    await page.locator(".land-bar[data-step=place]").waitFor();
    await page.keyboard.press("n");
    await page.locator("[data-state=chosen]").waitFor();
    await moves(1, "tile chosen");
    await person.press("Previous move");
    await moves(0, "land-lift", "tile going");
    await person.press("Next move");
    await moves(1, "land-drop", "tile chosen", "tile coming");
  });
}
