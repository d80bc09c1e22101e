// Mahjong positions for the tests, and helpers that play them and read the page.
import { eventually, Server } from "./parlor.js";
import { FakeTime } from "./preload.js";
import { playUntil, seatGuests } from "./tables.js";

export const DRAWN = ".mj-hand [data-drawn]";

/**
 * The last hand of an East game. Seat 3 deals, and can declare riichi with its draw, on which seat
 * 0 can call chi in three ways. Seat 1 can call pon on 9p, and has the 1z that seat 3 waits for.
 * In the next hand seat 3 can make a kan, whose replacement completes the hand of seat 0.
 */
export const LAST_HANDS = {
  options: { length: "east" },
  // The cover pauses of this seed are short, which matters on a server whose time runs slowly.
  seed: "c",
  position: `round E4 scores 20000 25000 45000 10000
    hands 23456m19p19s3456z 1778m2399p246s17z 258m258p258s3567z 123m406p789s1122z
    draws 4m dora 8s ura 7p |
    hands 234m234p23488s67p 19m19p19s1234567z 147m147p147s1234z 9m9p25s5556z6666m8p
    draws 1m replacements 5p dora 3z1p`.replace(/\s+/g, " "),
};

/** The last hand, in which only the leading dealer, seat 3, is tenpai if all discard their draws. */
export const LAST_DRAW = {
  options: { preset: "wrc" },
  pace: "instant",
  position: `round S4 scores 30000 20000 20000 50000
    hands 147m147p147s1234z 258m258p258s1234z 369m369p369s1234z 123456789m1122s`.replace(
    /\s+/g,
    " ",
  ),
};

/**
 * At the natural pace, the next hand is dealt 30 seconds after the last, ready or not. This server's
 * time runs at a tenth of the speed, which gives a test five minutes to look at the result.
 */
export function startSlowServer(test) {
  return Server.startWith(test, { time: new FakeTime({ speed: 0.1 }) });
}

export function startTable(server, count, order) {
  return seatGuests(server, count, { game: "mahjong", seed: "a", ...order });
}

/** Makes an action as soon as the client is offered it. */
export function play(client, id, action) {
  return eventually(async () => {
    const { prompt } = await client.state(id);
    if (!prompt?.actions.includes(action)) return false;
    return (await client.act(id, prompt.id, action)).status === 200;
  }, action);
}

/** Passes or discards the draw for these clients, until `stop` returns something truthy. */
export async function idleUntil(clients, id, stop) {
  await playUntil(clients, id, stop, (actions) =>
    actions.find((action) => /^pass|^discard .* drawn/.test(action)),
  );
}

export function kinds({ page }, within) {
  return page
    .locator(`${within} [data-kind]`)
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.kind).join(" "));
}

/** Waits until the tiles inside an element are these, in this order. */
export function seesTiles(person, within, expected) {
  return eventually(
    async () => (await kinds(person, within)) === expected,
    `${expected} in ${within}`,
  );
}

/** Waits until the call buttons are these. */
export function seesCalls(person, ...words) {
  const shown = async () => `${await person.page.locator(".mj-call").allTextContents()}`;
  const wanted = `${words.map((word) => person.translate(word))}`;
  return eventually(async () => (await shown()) === wanted, `the buttons ${words}`);
}

/** The text of each element that matches, with single spaces and without directional isolates. */
export async function texts({ page }, selector) {
  const found = await page.locator(selector).allInnerTexts();
  return found.map((text) =>
    text
      .replace(/[\u2068\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
}
