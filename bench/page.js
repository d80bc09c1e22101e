#!/usr/bin/env node
// Times the web app on a phone whose processor is four times slower than this machine's, early and
// late in each game. Prints one JSON line for each measurement.
//
// Usage: bench/page.js [--parlor PROGRAM] [--game NAME] [--seed TEXT]
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: {
    parlor: { type: "string" },
    game: { type: "string" },
    seed: { type: "string", default: "page" },
  },
});
// The tests' helpers read this as they are imported.
if (values.parlor) process.env.PARLOR = resolve(values.parlor);
const { openBrowser } = await import("../tests/support/chromium.js");
const { Server } = await import("../tests/support/parlor.js");
const { GAMES } = await import("./page/games.js");
const { SlowPhone } = await import("./page/phone.js");
const { Table } = await import("./page/table.js");

const TURNS = 3;
const STEPS_BACK = 3;

const games = GAMES.filter(({ name }) => name === (values.game ?? name));
if (games.length === 0) {
  console.error(`--game takes one of ${GAMES.map(({ name }) => name).join(", ")}`);
  process.exit(2);
}

async function stepBack(phone, first, later) {
  const button = "button[aria-label='Previous move']";
  await phone.load(first, button);
  for (let step = 0; step < STEPS_BACK; step++) await phone.tap(later, button);
}

async function measure(game, table, input) {
  const isMyTurn = (seat, actions) => seat === 0 && game.isTurn(actions);
  await table.playUntil(() => table.progress >= game.sizes[input]);
  const size = `${table.progress} ${game.unit}`;
  const phone = await SlowPhone.open(browser, server, table.clients[0]);
  await table.playUntil(isMyTurn);
  await phone.visit("open the table", `/t/${table.id}`, game.board);
  for (let turn = 0; turn < TURNS; turn++) {
    await game.takeTurn(phone, table);
    await phone.receive("an opponent's move", await table.prepareOpponent());
    await phone.atFullSpeed(() => table.playUntil(isMyTurn));
  }
  await stepBack(phone, "load the earlier moves", "step back");
  if (input === "large") {
    await phone.leave();
    await table.finish();
    await phone.visit("open the finished game", `/t/${table.id}`, game.board);
    await stepBack(phone, "load the replay", "step through the replay");
  }
  await phone.close();

  for (const [what, value] of phone.results()) {
    const feature = `${game.name}: ${what}`;
    console.log(JSON.stringify({ feature, interface: "page", input, size, value, unit: "ms" }));
  }
}

const server = new Server();
await server.launch();
const browser = await openBrowser();
try {
  for (const game of games) {
    const table = await Table.start(server, game, values.seed);
    for (const input of ["small", "large"]) await measure(game, table, input);
  }
} finally {
  await browser.close();
  await server.stop("SIGTERM");
}
