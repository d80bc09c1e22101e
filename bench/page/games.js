// How the benchmark plays each game: over the API by `likelyActions`, and on the page by `takeTurn`.

/** The actions that match, or all of them if none does. */
function preferring(pattern, actions) {
  const matching = actions.filter((action) => pattern.test(action));
  return matching.length > 0 ? matching : actions;
}

const PLAIN_MOVE = /^([a-ez]\d\w+)-([a-ez]\d\w+)$/;

const trid = {
  name: "trid",
  seats: 2,
  unit: "moves",
  sizes: { small: 10, large: 200 },
  board: "[data-square]",
  isTurn: () => true,
  likelyActions: (actions) => actions,
  async takeTurn(phone, table) {
    const { prompt } = await table.nextPrompt();
    const [, from, to] = PLAIN_MOVE.exec(table.pick(preferring(PLAIN_MOVE, prompt.actions)));
    await phone.tap("pick a piece", `[data-square="${from}"]`);
    await phone.tap("move it", `[data-square="${to}"]`);
  },
};

const mahjong = {
  name: "mahjong",
  seats: 4,
  unit: "discards",
  sizes: { small: 10, large: 500 },
  board: ".mj-centre",
  isTurn: (actions) => actions.some((action) => action.startsWith("discard")),
  likelyActions: (actions) => preferring(/^(pass|discard)/, actions),
  async takeTurn(phone) {
    await phone.tap("pick a tile", ".mj-hand [aria-disabled=false] >> nth=0");
    await phone.tap("discard it", ".mj-hand [data-lifted]");
  },
};

const carcassonne = {
  name: "carcassonne",
  seats: 6,
  options: { river: true, abbot: true, inns: true, traders: true },
  unit: "tiles",
  sizes: { small: 12, large: 94 },
  board: ".land-map canvas[aria-busy]",
  isTurn: (actions) => actions[0].startsWith("place"),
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
