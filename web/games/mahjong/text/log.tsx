import type { View } from "../../../api/view";
import { allByIndex, textOf } from "../../../api/viewProperties";
import type { LogEntry } from "../../../app/game";
import { bidiIsolate, playerName } from "../../../i18n/format";
import type { Kind } from "../model/kinds";
import { t } from "../locales";
import { nameAndSeat, nameOf, seatName, windAt } from "./names";
import { Back, Face } from "../tiles/Tile";
import { dealerOf, type Move, movesOf } from "../model/table";
import { CALLS, callOf, drawName, roundName } from "./words";

/** What the moves before one tell about it. */
interface Setting {
  round: number;
  dealer: number;
  names: string[];
  /** The tile that a chi or a ron would take. Only a kita names none. */
  offered: Kind;
}

/** Stepping back asks for the log of every view that the game has had. */
const entries = new WeakMap<Move, LogEntry>();

/** One entry for each public action and each deal. The entries of a hand share a round. */
export function log(view: View): LogEntry[] {
  const names = allByIndex(view, "Player").map((player) =>
    bidiIsolate(playerName(textOf(player, "name"))),
  );
  const hand: Setting = { round: 0, dealer: 0, names, offered: "" };
  return movesOf(view).map((move) => {
    if (move.verb === "deal") {
      hand.round++;
      hand.dealer = dealerOf(move);
    }
    const entry = entries.get(move) ?? entryOf(move, hand);
    entries.set(move, entry);
    if (move.verb !== "ron") hand.offered = move.rest[0] ?? "4z";
    return entry;
  });
}

function entryOf(move: Move, { round, dealer, names, offered }: Setting): LogEntry {
  const { seat, verb, rest } = move;
  const [first = "", second] = rest;
  if (verb === "deal") return { round, seat, text: roundName(first, Number(second)) };
  if (seat === null) return { round, seat, text: drawName(first), scores: true };
  const wind = windAt(seat, dealer, names.length);
  const kind = verb === "kita" ? "4z" : verb === "chi" || verb === "ron" ? offered : first;
  const call = CALLS[callOf(verb)];
  return {
    round,
    seat,
    text: deedOf(nameAndSeat(names[seat], wind), move),
    brief: call
      ? t("{seat}: {call}", { seat: seatName(wind), call })
      : t("{seat} discards", { seat: seatName(wind) }),
    picture: kind ? <Face kind={kind} /> : <Back />,
    scores: verb === "ron" || verb === "tsumo",
  };
}

export function deedOf(who: string, { verb, rest: [first = "", second = ""] }: Move): string {
  const values = { who, tile: nameOf(first), other: nameOf(second) };
  const deeds: Record<string, () => string> = {
    discard: () => t("{who} discards {tile}", values),
    riichi: () => t("{who} declares riichi with {tile}", values),
    chi: () => t("{who} calls chi with {tile} and {other}", values),
    pon: () => t("{who} calls pon on {tile}", values),
    kan: () => t("{who} calls kan on {tile}", values),
    ankan: () => t("{who} makes a concealed kan of {tile}", values),
    kakan: () => t("{who} adds {tile} to a pon", values),
    kita: () => t("{who} sets a North aside", values),
    tsumo: () => t("{who} wins by tsumo", values),
    ron: () => t("{who} calls ron", values),
    abort: () => t("{who} shows nine terminals", values),
  };
  return deeds[verb]?.() ?? verb;
}
