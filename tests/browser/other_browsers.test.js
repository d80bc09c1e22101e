// A few moves of each game in Firefox and in WebKit, by real clicks.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { eventually, Server } from "../support/parlor.js";
import { openFirefox, openWebKit } from "../support/webdriver.js";

/** Runs in the page. Gives the middle of an element, once that stands still and can be clicked. */
async function middleOf(selector) {
  const element = document.querySelector(selector);
  const before = JSON.stringify(element?.getBoundingClientRect());
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const box = element?.getBoundingClientRect();
  if (!box || JSON.stringify(box) !== before) return null;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. */
function hasPaintedTiles() {
  const canvas = document.querySelector(".land-map canvas");
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

const MINE = "main:has([data-mine])";
/** For each game, the bots' seats and the clicks of a turn. */
const GAMES = {
  trid: [
    1,
    (turn) =>
      [
        ["b2W", "b3W"],
        ["c2W", "c3W"],
      ][turn].map((square) => `${MINE} [data-square="${square}"]`),
  ],
  carcassonne: [
    1,
    () => [".land-cell", "[data-step=place] .primary", ".land-spot", "[data-step=figure] .primary"],
  ],
  mahjong: [3, () => [`${MINE} .mj-hand [data-drawn][aria-disabled=false]`]],
};

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKitGTK: openWebKit })) {
  test(`each game is played in ${name}`, async (t) => {
    const server = await Server.start(t);
    const client = await Client.guest(server, "otter");
    const browser = await open(t);
    await browser.goTo(`${server.url}/rules`);
    await browser.run(`document.cookie = "parlor_login=${client.token}"`);
    const movesMade = () =>
      server.column(
        `SELECT count(*) FROM move WHERE player_id = ${client.id} AND move_notation <> 'draw'`,
      )[0];

    for (const [game, [bots, clicksOf]] of Object.entries(GAMES)) {
      const seats = ["me", ...Array(bots).fill("bot:random")];
      const { id } = await client.create({ game, seats, seed: "a", pace: "instant" });
      if (game === "mahjong") await client.command(id, "never_call_on");
      await browser.goTo(`${server.url}/t/${id}`);
      await browser.run(
        `(window.faults = [], addEventListener("error", ({ message }) => faults.push(message)))`,
      );
      for (const turn of [0, 1]) {
        const before = movesMade();
        for (const selector of clicksOf(turn)) {
          const at = await eventually(
            () => browser.run(`(${middleOf})(${JSON.stringify(selector)})`),
            selector,
          );
          await browser.click(at);
        }
        await eventually(
          () => movesMade() >= before + (game === "carcassonne" ? 2 : 1),
          `a move of ${game}`,
        );
        // The page has the bots' answers, and asks again.
        const isAsked = `document.querySelectorAll(".moves ol button").length > ${(turn + 1) * (bots + 1) - 1} && document.querySelector("[data-mine]") !== null`;
        await eventually(() => browser.run(isAsked), "the next turn");
      }
      if (game === "carcassonne")
        await eventually(() => browser.run(`(${hasPaintedTiles})()`), "painted tiles");
      const folder = process.env.PARLOR_SCREENSHOTS;
      if (folder)
        writeFileSync(join(folder, `${name}-${game}.png`), await browser.screenshot(), "base64");
      assert.deepEqual(await browser.run("faults"), []);
    }
  });
}
