import { t } from "../locales";
import type { Colour, Kind } from "./piece";
import type { Piece } from "./position";

export const COLOUR_NAMES: Record<Colour, string> = { white: t("White"), black: t("Black") };

/** These begin a label or a sentence. */
export const KIND_NAMES: Record<Kind, string> = {
  king: t("King"),
  queen: t("Queen"),
  rook: t("Rook"),
  bishop: t("Bishop"),
  knight: t("Knight"),
  pawn: t("Pawn"),
};

/** These name what is captured or promoted to, which some languages inflect. */
export const OBJECT_NAMES: Record<Kind, string> = {
  king: t("king [accusative]"),
  queen: t("queen [accusative]"),
  rook: t("rook [accusative]"),
  bishop: t("bishop [accusative]"),
  knight: t("knight [accusative]"),
  pawn: t("pawn [accusative]"),
};

const PIECES: Record<Colour, Record<Kind, string>> = {
  white: {
    king: t("white king"),
    queen: t("white queen"),
    rook: t("white rook"),
    bishop: t("white bishop"),
    knight: t("white knight"),
    pawn: t("white pawn"),
  },
  black: {
    king: t("black king"),
    queen: t("black queen"),
    rook: t("black rook"),
    bishop: t("black bishop"),
    knight: t("black knight"),
    pawn: t("black pawn"),
  },
};

export const BOARD_NAMES: Record<Colour, string> = {
  white: t("White's attack board"),
  black: t("Black's attack board"),
};

export function pieceName({ colour, kind }: Pick<Piece, "colour" | "kind">): string {
  return PIECES[colour][kind];
}

/** "white rook on z0QL1". */
export function nameWithSquare(piece: Piece): string {
  return t("{piece} on {square}", { piece: pieceName(piece), square: piece.square });
}
