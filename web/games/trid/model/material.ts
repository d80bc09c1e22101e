import type { View } from "../../../api/view";
import { type Colour, KINDS, type Kind, opponentOf, readCaptured, readPosition } from "./position";

const WORTH: Record<Kind, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** The men that a side has captured, from the pawns up. */
export function bootyOf(view: View, colour: Colour): { kind: Kind; count: number }[] {
  const captured = readCaptured(view, opponentOf(colour));
  return KINDS.map((kind) => ({ kind, count: captured.filter((one) => one === kind).length }))
    .filter(({ count }) => count > 0)
    .reverse();
}

/** In pawns. It counts the men in play, so promotions too. */
export function leadOf(view: View, colour: Colour): number {
  return readPosition(view).men.reduce(
    (sum, man) => sum + (man.colour === colour ? WORTH[man.kind] : -WORTH[man.kind]),
    0,
  );
}
