import { isPin, type Pin, type Square, squaresOf } from "./geometry";
import { KINDS, type Kind, LETTERS } from "./piece";

/** Where an action starts or ends: a square for a piece, a pin for an attack board. */
export type Place = Square | Pin;

export interface Path {
  from: Place;
  to: Place;
}

/** What an action does. A rotation, and the choice for an uncovered pawn, end where they start. */
export interface Action extends Path {
  /** The long form. */
  text: string;
  promotion?: Kind;
  /** The rook's path in castling, where the action's own path is the king's. */
  rook?: Path;
  /** The square of the pawn that is captured en passant. */
  capturedOn?: Square;
  /** Where the pawn that a board move promotes stands afterwards. */
  promotedOn?: Square;
}

export function parsePath(text: string): Path {
  const [from = "", to = from] = text.split("-");
  return { from, to };
}

/** Reads what a long form says by itself. The view supplies the rest: see `readAction`. */
export function parseAction(text: string): Action {
  const [path = "", letter = ""] = text.split("=");
  return { text, ...parsePath(path), promotion: KINDS.find((kind) => LETTERS[kind] === letter) };
}

/** Whether an action is the promotion of a pawn that the opponent uncovered. */
export function isChoice({ from, to }: Action): boolean {
  return from === to && !isPin(from);
}

/** The actions that a gesture may mean: several for a promotion. A king castles onto its rook too. */
export function actionsMatching(actions: readonly Action[], { from, to }: Path): Action[] {
  return actions.filter(
    (action) => action.from === from && (action.to === to || action.rook?.from === to),
  );
}

/** The places to highlight for an action. A board's squares are highlighted where it arrives. */
export function placesOf({ from, to, rook }: Action): Place[] {
  return [from, to, ...(rook ? [rook.from] : []), ...(isPin(to) ? squaresOf(to) : [])];
}
