// A log in the style of Mahjong Soul's converters: the dealer goes bankrupt in the first hand.
export const MAJSOUL_POINTS = [-41.9, 32.5, 9.8, -0.4];

export function majsoulLog(room = "玉の間南喰赤", points = MAJSOUL_POINTS) {
  const hand = `[[0,0,0],[10100,30500,29800,29600],[47],[46],
    [11,11,11,19,19,19,21,21,21,29,29,29,41],[45,34],[60,60],
    [12,13,14,15,16,17,22,23,24,32,33,38,38],[44],["r60"],
    [13,16,18,23,26,28,31,35,37,41,42,43,46],[39],[41],
    [12,14,17,22,25,27,31,36,39,42,43,44,47],[18],[60],
    ["和了",[-12000,13000,0,0],[1,0,1]]]`;
  return JSON.stringify({
    title: [room, "Sat, 14 Oct 2023 12:00:00 GMT"],
    name: ["a", "b", "c", "d"],
    rule: { disp: room, aka: 1 },
    sc: [-1900, 42500, 29800, 29600].flatMap((score, seat) => [score, points[seat]]),
    log: [JSON.parse(hand)],
  });
}

/** A room for friends has its own bonuses, which cannot be derived from the log. */
export const FRIENDLY_POINTS = [-56.9, 47.5, 14.8, -5.4];
export const FRIENDLY_LOG = majsoulLog("友人戦南喰赤", FRIENDLY_POINTS);
