import type { View, ViewObject } from "../../../api/view";
import {
  levelOf,
  MAIN_LEVELS,
  PINS,
  type Pin,
  type Square,
  shareCell,
  squaresOf,
} from "./geometry";

export type Colour = "white" | "black";
export type Kind = "king" | "queen" | "rook" | "bishop" | "knight" | "pawn";

/** From the most valuable down. */
export const KINDS: readonly Kind[] = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/** As the notation has them in every language. */
export const LETTERS: Record<Kind, string> = {
  king: "K",
  queen: "Q",
  rook: "R",
  bishop: "B",
  knight: "N",
  pawn: "P",
};

export interface Man {
  id: string;
  kind: Kind;
  colour: Colour;
  square: Square;
}

export interface AttackBoard {
  id: string;
  owner: Colour;
  pin: Pin;
}

export interface Position {
  /** In the order of their ids, so that no element is reordered in the middle of a slide. */
  men: readonly Man[];
  boards: readonly AttackBoard[];
  turn: Colour;
  /** The square of the king in check. */
  check: Square | undefined;
  /** The square of the pawn that may be captured en passant. */
  doubleStepper: Square | undefined;
}

export interface Move {
  index: number;
  number: number;
  colour: Colour;
  action: string;
  short: string;
}

export function colourOf(seat: number): Colour {
  return seat === 0 ? "white" : "black";
}

export function opponentOf(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

export function seatOf(colour: Colour): number {
  return colour === "white" ? 0 : 1;
}

export function readPosition(view: View): Position {
  const game = view.one("TridGame");
  const doubleStepper = game?.get("position")?.split(" ")[3];
  return {
    men: inOrder(view.all("Man")).flatMap((man) => {
      const square = man.get("square");
      return square ? [{ id: man.id, kind: readKind(man), colour: readColour(man), square }] : [];
    }),
    boards: inOrder(view.all("AttackBoard")).flatMap((board) => {
      const pin = board.get("pin");
      return pin ? [{ id: board.id, owner: readColour(board, "owner"), pin }] : [];
    }),
    turn: game ? readColour(game, "turn") : "white",
    check: game?.get("check"),
    doubleStepper: doubleStepper === "-" ? undefined : doubleStepper,
  };
}

/** The kinds of the men of one colour that have been captured. */
export function readCaptured(view: View, colour: Colour): Kind[] {
  return view
    .all("Man")
    .filter((man) => readColour(man) === colour && !man.get("square"))
    .map(readKind);
}

/** The castlings that a side still has the right to. */
export function readCastlings(view: View, colour: Colour): string[] {
  const rights = view.one("TridGame")?.get("position")?.split(" ")[2] ?? "";
  const [kings, queens] = colour === "white" ? ["K", "Q"] : ["k", "q"];
  return [
    ...(rights.includes(kings) ? ["O-O"] : []),
    ...(rights.includes(queens) ? ["O-O-O"] : []),
  ];
}

export function readMoves(view: View): Move[] {
  return view
    .all("Move")
    .map((move) => ({
      index: Number(move.get("index")),
      number: Number(move.get("number")),
      colour: readColour(move),
      action: move.get("action") ?? "",
      short: move.get("short") ?? "",
    }))
    .sort((one, other) => one.index - other.index);
}

export function manOn(position: Position, square: Square): Man | undefined {
  return position.men.find((man) => man.square === square);
}

/** The men on every level of a square's cell. */
export function menInCell(position: Position, square: Square): Man[] {
  return position.men.filter((man) => shareCell(man.square, square));
}

export function boardOn(position: Position, pin: Pin): AttackBoard | undefined {
  return position.boards.find((board) => board.pin === pin);
}

export function menAboard(position: Position, pin: Pin): Man[] {
  return position.men.filter((man) => levelOf(man.square) === pin);
}

/** Whether a man is a side's own, or a board is that side's to move. */
export function mayCommand(position: Position, colour: Colour, place: Square | Pin): boolean {
  const board = boardOn(position, place);
  if (!board) return manOn(position, place)?.colour === colour;
  const aboard = menAboard(position, place);
  return aboard.length < 2 && (aboard[0]?.colour ?? board.owner) === colour;
}

export function freePins(position: Position): Pin[] {
  return PINS.filter((pin) => !boardOn(position, pin));
}

export function existingSquares(position: Position): Square[] {
  return [...MAIN_LEVELS, ...position.boards.map((board) => board.pin)].flatMap(squaresOf);
}

function inOrder(objects: ViewObject[]): ViewObject[] {
  return objects.sort((one, other) => (one.id < other.id ? -1 : 1));
}

function readKind(man: ViewObject): Kind {
  return man.get("kind") as Kind;
}

function readColour(object: ViewObject, property = "colour"): Colour {
  return object.get(property) as Colour;
}
