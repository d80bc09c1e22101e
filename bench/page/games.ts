// How the benchmark plays each game, over the API and on the page.
import type { SlowPhone } from "./phone";
import type { Table } from "./table";

export interface Game {
  name: string;
  seats: number;
  options?: Record<string, unknown>;
  /** What a game's length is counted in, and the lengths at which the page is timed. */
  unit: string;
  lengths: [early: number, late: number];
  /** The selector of an element that shows that the board is there. */
  board: string;
  isTurn(actions: string[]): boolean;
  /** The actions that a seat picks from over the API. */
  likelyActions(actions: string[]): string[];
  takeTurn(phone: SlowPhone, table: Table): Promise<void>;
}

/** The actions that match, or all of them if none does. */
function preferring(pattern: RegExp, actions: string[]): string[] {
  const matching = actions.filter((action) => pattern.test(action));
  return matching.length > 0 ? matching : actions;
}

const PLAIN_MOVE = /^[a-ez]\d\w+-[a-ez]\d\w+$/;

const trid: Game = {
  name: "trid",
  seats: 2,
  unit: "moves",
  lengths: [10, 200],
  board: "[data-square]",
  isTurn: () => true,
  likelyActions: (actions) => actions,
  async takeTurn(phone, table) {
    const { prompt } = await table.nextPrompt();
    const [from, to] = table.dice.pick(preferring(PLAIN_MOVE, prompt?.actions ?? [])).split("-");
    await phone.tap("pick a piece", `[data-square="${from}"]`);
    await phone.tap("move it", `[data-square="${to}"]`);
  },
};

const mahjong: Game = {
  name: "mahjong",
  seats: 4,
  unit: "discards",
  lengths: [10, 500],
  board: ".mj-centre",
  isTurn: (actions) => actions.some((action) => action.startsWith("discard")),
  likelyActions: (actions) => preferring(/^(pass|discard)/, actions),
  async takeTurn(phone) {
    await phone.tap("pick a tile", ".mj-hand [aria-disabled=false] >> nth=0");
    await phone.tap("discard it", ".mj-hand [data-lifted]");
  },
};

const carcassonne: Game = {
  name: "carcassonne",
  seats: 6,
  options: { river: true, abbot: true, inns: true, traders: true },
  unit: "tiles",
  lengths: [12, 94],
  board: ".land-map canvas[aria-busy]",
  isTurn: (actions) => actions.some((action) => action.startsWith("place")),
  // Players who never run out of followers have a choice to make on the page.
  likelyActions: (actions) => [...actions, ...Array(8).fill(preferring(/^end/, actions)).flat()],
  async takeTurn(phone) {
    const confirm = ".land-buttons .primary";
    await phone.tap("pick a cell", ".land-cell >> nth=0");
    await phone.tap("turn the tile", ".land-buttons [aria-keyshortcuts=R]");
    await phone.tap("lay the tile", confirm);
    await phone.page.locator(".land-bar:not([data-step=place])").waitFor();
    if ((await phone.page.locator(".land-spot").count()) === 0) return;
    await phone.tap("pick a spot", ".land-spot >> nth=0");
    await phone.tap("put a follower there", confirm);
  },
};

export const GAMES = [trid, mahjong, carcassonne];
