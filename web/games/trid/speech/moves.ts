import type { View } from "../../../api/view";
import type { Listener } from "../../../app/speech";
import { formatList, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { type Action, isChoice } from "../model/action";
import { isPin } from "../model/geometry";
import { COLOUR_NAMES, KIND_NAMES, nameWithSquare, OBJECT_NAMES } from "../model/names";
import { seatOf } from "../model/piece";
import { capturedBy, type Position, pieceOn, piecesAboard, preview } from "../model/position";
import { type Move, readAction, readMoves, readPosition } from "../model/view";

/** A legal action in words: "Knight b3W takes bishop c1W". */
export function describeAction(position: Position, text: string): string {
  return describe(position, readAction(position, text));
}

function describe(position: Position, action: Action): string {
  if (action.text === "O-O") return t("Castle on the king's side");
  if (action.text === "O-O-O") return t("Castle on the queen's side");
  if (!action.promotion) return describePath(position, action);
  const kind = OBJECT_NAMES[action.promotion];
  if (isChoice(action)) return t("Pawn {square} becomes a {kind}", { square: action.to, kind });
  return t("{move}, making a {kind}", { move: describePath(position, action), kind });
}

function describePath(position: Position, action: Action): string {
  const { from, to } = action;
  if (isPin(from))
    return from === to
      ? t("Board {from} turns", { from })
      : t("Board {from} to {to}", { from, to });
  const mover = KIND_NAMES[pieceOn(position, from)?.kind ?? "pawn"];
  const victim = capturedBy(position, action);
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
  const divergence = earlier.findIndex(
    ({ action }, index) => moves[index]?.action.text !== action.text,
  );
  if (divergence >= 0) {
    // The position from which play went on is in neither view, so the notation must do.
    const undone = formatList(earlier.slice(divergence).map(({ short }) => short));
    return [
      t("Taken back: {moves}.", { moves: undone }),
      ...moves.slice(divergence).map((move) => withPlayer(move, move.short, listener)),
    ];
  }
  let position = readPosition(before);
  return moves.slice(earlier.length).map((move) => {
    const start = position;
    position = preview(start, move.action);
    return withPlayer(move, describeMove(move, start, position), listener);
  });
}

/** Adds the pieces that the action's name leaves out: a passenger, or a castled king and rook. */
function describeMove({ action, short }: Move, before: Position, after: Position): string {
  const { to, rook } = action;
  const carried = rook
    ? [to, rook.to].flatMap((square) => pieceOn(after, square) ?? [])
    : piecesAboard(after, to);
  return joinWithCommas([
    describe(before, action),
    carried.length > 0 && t("now {pieces}", { pieces: formatList(carried.map(nameWithSquare)) }),
    short.endsWith("+") && t("check"),
    short.endsWith("#") && t("checkmate"),
  ]);
}

function withPlayer({ colour }: Move, move: string, { seat, names }: Listener): string {
  if (seatOf(colour) === seat) return t("You: {move}.", { move });
  return t("{name}: {move}.", { name: names[seatOf(colour)] ?? COLOUR_NAMES[colour], move });
}
