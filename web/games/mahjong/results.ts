import type { View, ViewObject } from "../../api/view";
import { cached, flag, inOrder, number, seatAt, text, words } from "../../api/viewProperties";
import type { Kind } from "./kinds";
import type { Meld } from "./table";

export interface Value {
  han: number;
  fu: number;
  yakuman: number;
  /** Empty below a mangan. */
  limit: string;
  points: number;
  yaku: { name: string; han: number; yakuman: number }[];
  fuItems: { name: string; fu: number }[];
}

export interface Win extends Value {
  seat: number;
  /** Null on a self-draw. */
  from: number | null;
  liable: number | null;
  tile: Kind;
  /** What the honba and the riichi sticks add to `points`. */
  honbaPoints: number;
  stickPoints: number;
}

export interface Settlement {
  seat: number;
  wind: string;
  /** The seat's own riichi stick, which `change` leaves out. */
  staked: number;
  change: number;
  /** Its share of the sticks left at the end of the game, which `score` includes. */
  leftover: number;
  score: number;
  tenpai: boolean;
  nagashi: boolean;
  /** Without the winning tile. Empty unless the hand was shown. */
  tiles: Kind[];
  melds: Meld[];
}

export interface HandResult {
  round: string;
  honba: number;
  ending: string;
  /** The riichi sticks that nobody has won. */
  stickPoints: number;
  indicators: Kind[];
  ura: Kind[];
  wins: Win[];
  /** By seat. */
  settlements: Settlement[];
}

/** What the whole hand has done to a seat's score. */
export const netOf = ({ staked, change, leftover }: Settlement): number =>
  change + leftover - staked;

/** The hands that have ended, in order. */
export const resultsOf = cached((view: View): HandResult[] => {
  const wins = partsOf(view, "Win", "result");
  const settlements = partsOf(view, "Settlement", "result");
  const yaku = partsOf(view, "Yaku", "win");
  const fu = partsOf(view, "Fu", "win");
  return inOrder(view, "HandResult").map((result) => ({
    round: text(result, "round"),
    honba: number(result, "honba"),
    ending: text(result, "ending"),
    stickPoints: number(result, "stickPoints"),
    indicators: words(result, "indicators"),
    ura: words(result, "ura"),
    wins: wins(result).map((win) => winOf(win, yaku(win), fu(win))),
    settlements: settlements(result)
      .map(settlementOf)
      .sort((one, other) => one.seat - other.seat),
  }));
});

function partsOf(view: View, className: string, link: string) {
  const all = inOrder(view, className);
  return (whole: ViewObject) => all.filter((part) => part.get(link) === whole.id);
}

function winOf(win: ViewObject, yaku: ViewObject[], fu: ViewObject[]): Win {
  return {
    seat: seatAt(win, "player") ?? 0,
    from: seatAt(win, "from"),
    liable: seatAt(win, "liable"),
    tile: text(win, "tile"),
    han: number(win, "han"),
    fu: number(win, "fu"),
    yakuman: number(win, "yakuman"),
    limit: text(win, "limit"),
    points: number(win, "points"),
    honbaPoints: number(win, "honbaPoints"),
    stickPoints: number(win, "stickPoints"),
    yaku: yaku.map((item) => ({
      name: text(item, "name"),
      han: number(item, "han"),
      yakuman: number(item, "yakuman"),
    })),
    fuItems: fu.map((item) => ({ name: text(item, "name"), fu: number(item, "fu") })),
  };
}

function settlementOf(settlement: ViewObject): Settlement {
  return {
    seat: seatAt(settlement, "player") ?? 0,
    wind: text(settlement, "wind"),
    staked: number(settlement, "staked"),
    change: number(settlement, "change"),
    leftover: number(settlement, "leftover"),
    score: number(settlement, "score") + number(settlement, "leftover"),
    tenpai: flag(settlement, "tenpai"),
    nagashi: flag(settlement, "nagashi"),
    tiles: words(settlement, "tiles"),
    melds: (settlement.get("melds")?.split(",") ?? []).map((meld) => {
      const [type = "", ...kinds] = meld.split(" ");
      return { type, tiles: kinds.map((kind, index) => ({ id: `${index}`, kind })) };
    }),
  };
}
