import type { View } from "../../../api/view";
import type { Listener } from "../../../app/speech";
import { formatList, joinWithCommas } from "../../../i18n/format";
import { type Action, isChoice, parseAction, preview, victimOf } from "../model/action";
import { isPin } from "../model/geometry";
import { t } from "../locales";
import { COLOUR_NAMES, KIND_NAMES, OBJECT_NAMES, placedName } from "../model/names";
import {
  type Move,
  manOn,
  menAboard,
  type Position,
  readMoves,
  readPosition,
  seatOf,
} from "../model/position";

/** A legal action in words: "Knight b3W takes bishop c1W". */
export function describeAction(position: Position, text: string): string {
  const action = parseAction(text, position.turn);
  if (action.rook)
    return text === "O-O" ? t("Castle on the king's side") : t("Castle on the queen's side");
  if (!action.promotion) return describeLeg(position, action);
  const kind = OBJECT_NAMES[action.promotion];
  if (isChoice(action)) return t("Pawn {square} becomes a {kind}", { square: action.to, kind });
  return t("{move}, making a {kind}", { move: describeLeg(position, action), kind });
}

function describeLeg(position: Position, action: Action): string {
  const { from, to } = action;
  if (isPin(from))
    return from === to
      ? t("Board {from} turns", { from })
      : t("Board {from} to {to}", { from, to });
  const mover = KIND_NAMES[manOn(position, from)?.kind ?? "pawn"];
  const victim = victimOf(position, action);
  if (!victim) return t("{mover} {from} to {to}", { mover, from, to });
  if (victim.square !== to) {
    return t("Pawn {from} to {to}, taking pawn {square} en passant", {
      from,
      to,
      square: victim.square,
    });
  }
  return t("{mover} {from} takes {victim} {to}", {
    mover,
    from,
    to,
    victim: OBJECT_NAMES[victim.kind],
  });
}

export function announce(before: View, after: View, listener: Listener): string[] {
  const [earlier, moves] = [readMoves(before), readMoves(after)];
  const parting = earlier.findIndex(({ action }, index) => moves[index]?.action !== action);
  if (parting >= 0) {
    // The position from which play went on is in neither view, so the notation must do.
    const undone = formatList(earlier.slice(parting).map(({ short }) => short));
    return [
      t("Taken back: {moves}.", { moves: undone }),
      ...moves.slice(parting).map((move) => saidBy(move, move.short, listener)),
    ];
  }
  let position = readPosition(before);
  return moves.slice(earlier.length).map((move) => {
    const previous = moves[move.index - 2];
    const doubleStepper =
      move.short.includes("e.p.") && previous
        ? parseAction(previous.action, previous.colour).to
        : position.doubleStepper;
    const start = { ...position, turn: move.colour, doubleStepper };
    position = preview(start, parseAction(move.action, move.colour));
    return saidBy(move, tell(move, start, position), listener);
  });
}

/** With the men that the action's name leaves out: a passenger, or a castled king and rook. */
function tell({ action: text, colour, short }: Move, before: Position, after: Position): string {
  const { to, rook } = parseAction(text, colour);
  const carried = rook
    ? [to, rook.to].flatMap((square) => manOn(after, square) ?? [])
    : menAboard(after, to);
  return joinWithCommas([
    describeAction(before, text),
    carried.length > 0 && t("now {men}", { men: formatList(carried.map(placedName)) }),
    short.endsWith("+") && t("check"),
    short.endsWith("#") && t("checkmate"),
  ]);
}

function saidBy({ colour }: Move, move: string, { seat, names }: Listener): string {
  if (seatOf(colour) === seat) return t("You: {move}.", { move });
  return t("{name}: {move}.", { name: names[seatOf(colour)] ?? COLOUR_NAMES[colour], move });
}
