// The rows of the web app. It is timed on a slow phone, early and late in a game.
import type { Browser } from "playwright-core";
import { openBrowser } from "../../tests/support/chromium.js";
import type { Sample } from "../suite/rows";
import { plainServer } from "../suite/servers";
import { printRow } from "../suite/table";
import type { Game } from "./games";
import { SlowPhone } from "./phone";
import { Table } from "./table";

const TURNS = 3;
const STEPS_BACK = 3;

async function stepBack(phone: SlowPhone, first: string, later: string): Promise<void> {
  const button = "button[aria-label='Previous move']";
  await phone.load(first, button);
  for (let step = 0; step < STEPS_BACK; step++) await phone.tap(later, button);
}

async function measure(
  browser: Browser,
  table: Table,
  length: number,
): Promise<Map<string, Sample>> {
  const { game } = table;
  const isMyTurn = (seat: number, actions: string[]) => seat === 0 && game.isTurn(actions);
  await table.playUntil(() => table.progress >= length);
  const size = { count: table.progress, unit: game.unit };
  const phone = await SlowPhone.open(browser, table.clientAt(0));
  await table.playUntil(isMyTurn);
  await phone.visit("open the table", `/t/${table.id}`, game.board);
  for (let turn = 0; turn < TURNS; turn++) {
    await game.takeTurn(phone, table);
    await phone.receive("an opponent's move", await table.prepareOpponent());
    await phone.atFullSpeed(() => table.playUntil(isMyTurn));
  }
  await stepBack(phone, "load the earlier moves", "step back");
  if (length === game.lengths[1]) {
    await phone.leave();
    await table.finish();
    await phone.visit("open the finished game", `/t/${table.id}`, game.board);
    await stepBack(phone, "load the replay", "step through the replay");
  }
  await phone.close();
  return new Map([...phone.results()].map(([what, ms]) => [what, { ms, size }]));
}

export async function printPageRows(game: Game): Promise<void> {
  const table = await Table.start(await plainServer("SQLite"), game);
  const browser = await openBrowser();
  try {
    const early = await measure(browser, table, game.lengths[0]);
    const late = await measure(browser, table, game.lengths[1]);
    for (const what of new Set([...late.keys(), ...early.keys()])) {
      const row = { feature: `${game.name}: ${what}`, via: "page", jobGrows: false };
      printRow(row, [early.get(what), late.get(what)]);
    }
  } finally {
    await browser.close();
  }
}
