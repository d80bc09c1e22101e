// Reads the objects of docs/trid.md. Whatever follows from the rules is taken from them.
import type { View, ViewObject } from "../../../api/view";
import { memoize } from "../../../api/viewProperties";
import { type Action, parseAction, parsePath } from "./action";
import { type Colour, KINDS, type Kind, opponentOf } from "./piece";
import { type Position, squareAfter } from "./position";

export interface Move {
  index: number;
  number: number;
  colour: Colour;
  action: Action;
  short: string;
}

export function readPosition(view: View): Position {
  const game = view.one("TridGame");
  const pieces = sortedById(view.all("Man"));
  return {
    pieces: pieces.flatMap((piece) => {
      const square = piece.get("square");
      if (!square) return [];
      return {
        id: piece.id,
        kind: piece.get("kind") as Kind,
        colour: piece.get("colour") as Colour,
        square,
        enPassantBy: piece.all("enPassantBy"),
        promotedBy: piece.all("promotedBy"),
      };
    }),
    boards: sortedById(view.all("AttackBoard")).flatMap((board) => {
      const pin = board.get("pin");
      const controller = board.get("controller") as Colour | undefined;
      return pin ? { id: board.id, owner: board.get("owner") as Colour, controller, pin } : [];
    }),
    turn: (game?.get("turn") ?? "white") as Colour,
    check: game?.get("check"),
    castlings: { white: readCastlings(pieces, "white"), black: readCastlings(pieces, "black") },
  };
}

/** What an action of the player to move would do. */
export function readAction({ pieces, turn, castlings }: Position, text: string): Action {
  const action = castlings[turn].find((castling) => castling.text === text) ?? parseAction(text);
  const promoted = pieces.find(({ promotedBy }) => promotedBy.includes(text));
  return {
    ...action,
    capturedOn: pieces.find(({ enPassantBy }) => enPassantBy.includes(text))?.square,
    promotedOn: promoted && squareAfter(promoted.square, action),
  };
}

export function readMoves(view: View): Move[] {
  return view
    .all("Move")
    .map(readMove)
    .sort((one, other) => one.index - other.index);
}

const readMove = memoize((move: ViewObject): Move => {
  const [king, rook] = [move.get("king"), move.get("rook")];
  return {
    index: Number(move.get("index")),
    number: Number(move.get("number")),
    colour: move.get("colour") as Colour,
    action: {
      ...parseAction(move.get("action") ?? ""),
      ...(king && rook && { ...parsePath(king), rook: parsePath(rook) }),
      capturedOn: move.get("capturedOn"),
      promotedOn: move.get("promotedOn"),
    },
    short: move.get("short") ?? "",
  };
});

/** The pieces that a side has captured, from the pawns up. */
export function capturesOf(view: View, colour: Colour): { kind: Kind; count: number }[] {
  const captured = view
    .all("Man")
    .filter((piece) => piece.get("colour") === opponentOf(colour) && !piece.get("square"))
    .map((piece) => piece.get("kind"));
  return KINDS.map((kind) => ({ kind, count: captured.filter((one) => one === kind).length }))
    .filter(({ count }) => count > 0)
    .reverse();
}

/** A side's lead in material, in pawns. */
export function leadOf(view: View, colour: Colour): number {
  const lead = Number(view.one("TridGame")?.get("lead") ?? 0);
  return colour === "white" ? lead : -lead;
}

function readCastlings(pieces: readonly ViewObject[], colour: Colour): Action[] {
  const properties = { "O-O": "kingsideSquare", "O-O-O": "queensideSquare" };
  return Object.entries(properties).flatMap(([text, property]) => {
    const [king, rook] = ["king", "rook"].map((kind) => {
      const piece = pieces.find(
        (one) => one.get(property) && one.get("kind") === kind && one.get("colour") === colour,
      );
      return piece && { from: piece.get("square") ?? "", to: piece.get(property) ?? "" };
    });
    return king && rook ? { text, ...king, rook } : [];
  });
}

function sortedById(objects: ViewObject[]): ViewObject[] {
  return objects.sort((one, other) => (one.id < other.id ? -1 : 1));
}
