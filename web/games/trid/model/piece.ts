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

export function colourOf(seat: number): Colour {
  return seat === 0 ? "white" : "black";
}

export function opponentOf(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

export function seatOf(colour: Colour): number {
  return colour === "white" ? 0 : 1;
}
