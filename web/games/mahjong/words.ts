const WINDS: Record<string, string> = { E: "East", S: "South", W: "West", N: "North" };

/** What is said aloud, by an action's first word. */
export const CALLS: Readonly<Record<string, string>> = {
  ron: "Ron",
  tsumo: "Tsumo",
  riichi: "Riichi",
  kan: "Kan",
  ankan: "Kan",
  kakan: "Kan",
  pon: "Pon",
  chi: "Chi",
  kita: "Kita",
  abort: "Nine terminals",
  pass: "Pass",
};

/** The ways in which a hand ends without a win: a title, and what it means. */
export const DRAWS: Readonly<Record<string, readonly [string, string]>> = {
  exhaustive: ["Exhaustive draw", "The wall ran out. Those who are not tenpai pay those who are."],
  nagashi: ["Nagashi mangan", "A river of only terminals and honours, none called, is a mangan."],
  nine_terminals: ["Nine terminals", "A first hand with nine different terminals and honours."],
  four_winds: ["Four winds", "All four first discards were the same wind."],
  four_riichi: ["Four riichi", "All four players declared riichi."],
  four_kans: ["Four kans", "Four kans were made, and not all by one player."],
  triple_ron: ["Triple ron", "Three players called ron on one tile."],
};

export const windName = (wind: string): string => WINDS[wind] ?? wind;

/** "East 2, 1 honba" for `E2` and 1. */
export function roundName(round: string, honba = 0): string {
  return `${windName(round.charAt(0))} ${round.slice(1)}${honba > 0 ? `, ${honba} honba` : ""}`;
}

export function figure(points: number, decimals = 0): string {
  return points.toLocaleString("en", { minimumFractionDigits: decimals }).replace("-", "−");
}

export function signed(points: number, decimals = 0): string {
  return (points > 0 ? "+" : "") + figure(points, decimals);
}

export { isolated } from "../../shell/words";
