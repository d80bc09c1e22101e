import { type Action, isChoice } from "./action";
import {
  levelOf,
  MAIN_LEVELS,
  PINS,
  type Pin,
  type Square,
  shareCell,
  squaresOf,
} from "./geometry";
import type { Colour, Kind } from "./piece";

export interface Piece {
  id: string;
  kind: Kind;
  colour: Colour;
  square: Square;
  /** The legal actions that capture this pawn en passant, and the board moves that promote it. */
  enPassantBy: readonly string[];
  promotedBy: readonly string[];
}

export interface AttackBoard {
  id: string;
  owner: Colour;
  /** The player who may move it, if any. */
  controller: Colour | undefined;
  pin: Pin;
}

export interface Position {
  /** They are sorted by id, so that no element is reordered in the middle of an animation. */
  pieces: readonly Piece[];
  boards: readonly AttackBoard[];
  turn: Colour;
  /** The square of the king in check. */
  check: Square | undefined;
  /** The castling moves that each side still has the right to, whether or not they are legal now. */
  castlings: Record<Colour, readonly Action[]>;
}

export function pieceOn(position: Position, square: Square): Piece | undefined {
  return position.pieces.find((piece) => piece.square === square);
}

/** The pieces on every level of a square's cell. */
export function piecesInCell(position: Position, square: Square): Piece[] {
  return position.pieces.filter((piece) => shareCell(piece.square, square));
}

export function boardOn(position: Position, pin: Pin): AttackBoard | undefined {
  return position.boards.find((board) => board.pin === pin);
}

export function piecesAboard(position: Position, pin: Pin): Piece[] {
  return position.pieces.filter((piece) => levelOf(piece.square) === pin);
}

/** Whether a side may move the piece or the board that stands on a place. */
export function controls(position: Position, colour: Colour, place: Square | Pin): boolean {
  return (boardOn(position, place)?.controller ?? pieceOn(position, place)?.colour) === colour;
}

export function freePins(position: Position): Pin[] {
  return PINS.filter((pin) => !boardOn(position, pin));
}

export function existingSquares(position: Position): Square[] {
  return [...MAIN_LEVELS, ...position.boards.map((board) => board.pin)].flatMap(squaresOf);
}

/** The piece that a legal action captures. */
export function capturedBy(position: Position, action: Action): Piece | undefined {
  if (action.rook || isChoice(action)) return undefined;
  return pieceOn(position, action.capturedOn ?? action.to);
}

/** Moves the pieces and boards as a legal action says, to show it before the server's view does. */
export function preview(position: Position, action: Action): Position {
  const { from, to, promotion, promotedOn = to } = action;
  const captured = capturedBy(position, action);
  const boards = position.boards.map((board) =>
    board.pin === from ? { ...board, pin: to } : board,
  );
  const pieces = position.pieces
    .filter((piece) => piece !== captured)
    .map((piece) => {
      const square = squareAfter(piece.square, action);
      return {
        ...piece,
        square,
        kind: promotion && square === promotedOn ? promotion : piece.kind,
      };
    });
  return { ...position, pieces, boards, check: undefined };
}

/** Where the piece on `square` ends up. A board that stays on its pin turns through 180 degrees. */
export function squareAfter(square: Square, { from, to, rook }: Action): Square {
  if (square === from) return to;
  if (square === rook?.from) return rook.to;
  if (levelOf(square) !== from) return square;
  const index = squaresOf(from).indexOf(square);
  return squaresOf(to)[from === to ? 3 - index : index] ?? square;
}
