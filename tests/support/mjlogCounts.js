// Counts a player's statistics straight from the text of Tenhou's logs, with none of Parlor's code.

const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
const numbers = (tag, name) => attribute(tag, name).split(",").map(Number);

/** A meld's code has bits for chi, pon and added kan, and else says from whom a kan was called. */
const opensHand = (code) => (code & 0b11100) !== 0 || ((code & 0b100000) === 0 && (code & 3) !== 0);

function addHand(sums, hand, seat) {
  const tags = hand.match(/<[^>]*>/g) ?? [];
  const own = (name) =>
    tags.filter((tag) => tag.startsWith(`<${name} `) && attribute(tag, "who") === `${seat}`);
  const worth = (wins) => wins.reduce((sum, tag) => sum + numbers(tag, "ten")[1], 0);
  const fromSeat = (tag) => attribute(tag, "fromWho") === `${seat}`;
  const wins = own("AGARI");
  const dealIns = tags.filter(
    (tag) => tag.startsWith("<AGARI ") && fromSeat(tag) && !wins.includes(tag),
  );
  sums.hands += 1;
  sums.wins += wins.length;
  sums.tsumo += wins.filter(fromSeat).length;
  sums.won += worth(wins);
  sums.dealIns += Math.min(dealIns.length, 1);
  sums.dealtIn += worth(dealIns);
  sums.riichi += Math.min(own("REACH").length, 1);
  sums.opened += own("N").some((tag) => opensHand(Number(attribute(tag, "m")))) ? 1 : 0;
}

/** The sums over some logs of what one seat did. `places` counts the games by their place. */
export function countInLogs(logs, seat, seats = 4) {
  const sums = {
    hands: 0,
    wins: 0,
    tsumo: 0,
    won: 0,
    dealIns: 0,
    dealtIn: 0,
    riichi: 0,
    opened: 0,
  };
  const places = Array(seats).fill(0);
  for (const log of logs) {
    for (const hand of log.split("<INIT ").slice(1)) addHand(sums, hand, seat);
    const scores = numbers(log, "owari")
      .filter((_, index) => index % 2 === 0)
      .slice(0, seats);
    const isAhead = (score, other) =>
      score > scores[seat] || (score === scores[seat] && other < seat);
    places[scores.filter(isAhead).length] += 1;
  }
  return { ...sums, places };
}

/** The same by the names of `GET /me/insights`, without those that have no divisor. */
export function statisticsInLogs(logs, seat) {
  const { hands, wins, tsumo, won, dealIns, dealtIn, riichi, opened, places } = countInLogs(
    logs,
    seat,
  );
  const ratios = {
    mean_place: places.reduce((sum, games, index) => sum + games * (index + 1), 0) / logs.length,
    win_rate: wins / hands,
    deal_in_rate: dealIns / hands,
    riichi_rate: riichi / hands,
    call_rate: opened / hands,
    tsumo_rate: tsumo / wins,
    mean_win_value: won / wins,
    mean_deal_in_value: dealtIn / dealIns,
  };
  return Object.fromEntries(Object.entries(ratios).filter(([, value]) => !Number.isNaN(value)));
}
