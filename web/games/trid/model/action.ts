import { cellOf, isPin, levelOf, type Pin, type Square, squaresOf } from "./geometry";
import { type Colour, KINDS, type Kind, LETTERS, type Man, manOn, type Position } from "./position";

/** Where an action starts or ends: a square for a man, a pin for an attack board. */
export type Place = Square | Pin;

export interface Leg {
  from: Place;
  to: Place;
}

/** A long form taken apart. A rotation and a choice end where they start. */
export interface Action extends Leg {
  text: string;
  promotion?: Kind;
  /** The rook's part in castling, where the action's own leg is the king's. */
  rook?: Leg;
}

export function parseAction(text: string, mover: Colour): Action {
  if (text === "O-O" || text === "O-O-O") {
    const [rank, pin] = mover === "white" ? [0, 1] : [9, 6];
    const from = `d${rank}KL${pin}`;
    const to = text === "O-O" ? `e${rank}KL${pin}` : `a${rank}QL${pin}`;
    return { text, from, to, rook: { from: text === "O-O" ? to : `z${rank}QL${pin}`, to: from } };
  }
  const [path = "", letter = ""] = text.split("=");
  const [from = "", to = from] = path.split("-");
  return { text, from, to, promotion: KINDS.find((kind) => LETTERS[kind] === letter) };
}

/** Whether an action is the promotion of a pawn that the opponent uncovered (rule 4.7d). */
export function isChoice({ from, to }: Action): boolean {
  return from === to && !isPin(from);
}

/** The actions that a gesture may mean: several for a promotion. A king castles onto its rook too. */
export function actionsAlong(actions: readonly Action[], { from, to }: Leg): Action[] {
  return actions.filter(
    (action) => action.from === from && (action.to === to || action.rook?.from === to),
  );
}

/** The places to mark for an action. A board's squares are marked where it arrives. */
export function placesOf({ from, to, rook }: Action): Place[] {
  return [from, to, ...(rook ? [rook.from] : []), ...(isPin(to) ? squaresOf(to) : [])];
}

/** The man that a legal action captures. */
export function victimOf(position: Position, action: Action): Man | undefined {
  const mover = manOn(position, action.from);
  if (!mover || action.rook || isChoice(action)) return undefined;
  const { doubleStepper } = position;
  const enPassant = doubleStepper && passesBehind(mover, action.to, doubleStepper);
  return manOn(position, enPassant ? doubleStepper : action.to);
}

/** How the men and boards will stand after a legal action, to show while it is pending. */
export function preview(position: Position, action: Action): Position {
  const victim = victimOf(position, action);
  const boards = position.boards.map((board) =>
    board.pin === action.from ? { ...board, pin: action.to } : board,
  );
  const men = position.men
    .filter((man) => man !== victim)
    .map((man) => ({ ...man, square: squareAfter(man.square, action) }));
  const promoted = action.promotion && men.find((man) => isPromotedBy(action, man, position.turn));
  if (promoted && action.promotion) promoted.kind = action.promotion;
  return { ...position, men, boards, check: undefined, doubleStepper: undefined };
}

function passesBehind(mover: Man, to: Square, doubleStepper: Square): boolean {
  const [start, end, pawn] = [cellOf(mover.square), cellOf(to), cellOf(doubleStepper)];
  return (
    mover.kind === "pawn" &&
    start.rank === pawn.rank &&
    Math.abs(start.file - pawn.file) === 1 &&
    end.file === pawn.file &&
    end.rank === pawn.rank + (mover.colour === "white" ? 1 : -1)
  );
}

function squareAfter(square: Square, { from, to, rook }: Action): Square {
  if (square === from) return to;
  if (square === rook?.from) return rook.to;
  if (levelOf(square) !== from) return square;
  const seat = squaresOf(from).indexOf(square);
  return squaresOf(to)[from === to ? 3 - seat : seat] ?? square;
}

/** A board promotes the pawn in the corner that it uncovers, or else its passenger. */
function isPromotedBy({ from, to }: Action, man: Man, mover: Colour): boolean {
  if (man.kind !== "pawn" || man.colour !== mover) return false;
  if (!isPin(from)) return man.square === to;
  const corners: Record<Pin, Square> =
    mover === "white" ? { QL6: "a8B", KL6: "d8B" } : { QL1: "a1W", KL1: "d1W" };
  if (from !== to && man.square === corners[from]) return true;
  return levelOf(man.square) === to && cellOf(man.square).rank === (mover === "white" ? 9 : 0);
}
