import type { View } from "../../../api/view";
import { allByIndex, memoize, textOf } from "../../../api/viewProperties";
import type { LogEntry } from "../../../app/game";
import { bidiIsolate, playerName } from "../../../i18n/format";
import { t } from "../locales";
import { type Move, movesOf } from "../model/table";
import { Back, Face } from "../tiles/Tile";
import { nameAndSeat, nameOf, seatName } from "./names";
import { CALLS, callOf, drawName, roundName } from "./words";

/** What a log entry needs to know about the hand that it belongs to. */
interface HandContext {
  round: number;
  winds: string[];
  names: string[];
}

/** A move keeps its entry from one view to the next. */
const entries = new WeakMap<Move, LogEntry>();

/** One entry for each public action and each deal. The entries of a hand share a round. */
export const log = memoize((view: View): LogEntry[] => {
  const names = allByIndex(view, "Player").map((player) =>
    bidiIsolate(playerName(textOf(player, "name"))),
  );
  const hand: HandContext = { round: 0, winds: [], names };
  return movesOf(view).map((move) => {
    if (move.verb === "deal") {
      hand.round++;
      hand.winds = move.winds;
    }
    const entry = entries.get(move) ?? entryOf(move, hand);
    entries.set(move, entry);
    return entry;
  });
});

export const logLength = (view: View): number => view.count("Move");

function entryOf(move: Move, { round, winds, names }: HandContext): LogEntry {
  const { seat, verb, rest } = move;
  const [first = "", second] = rest;
  if (verb === "deal") return { round, seat, text: roundName(first, Number(second)) };
  if (seat === null) return { round, seat, text: drawName(first), scores: true };
  const wind = winds[seat] ?? "";
  const kind = verb === "kita" ? "4z" : verb === "chi" || verb === "ron" ? move.claimed : first;
  const call = CALLS[callOf(verb)];
  return {
    round,
    seat,
    text: describeMove(nameAndSeat(names[seat], wind), move),
    brief: call
      ? t("{seat}: {call}", { seat: seatName(wind), call })
      : t("{seat} discards", { seat: seatName(wind) }),
    picture: kind ? <Face kind={kind} /> : <Back />,
    scores: verb === "ron" || verb === "tsumo",
  };
}

export function describeMove(who: string, { verb, rest: [first = "", second = ""] }: Move): string {
  const values = { who, tile: nameOf(first), other: nameOf(second) };
  const sentences: Record<string, () => string> = {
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
  return sentences[verb]?.() ?? verb;
}
