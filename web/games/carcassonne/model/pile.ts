import type { BoardProps } from "../../../app/game";
import { Atlas } from "./atlas";
import { matches } from "./fit";
import type { Cell, Land } from "./gameState";
import { allKinds, type Face, QUARTER_TURNS } from "./tiles";

export interface Stock {
  face: Face;
  left: number;
}

/** What is left in the pile, as anybody could count it from the map. */
export function stocksOf({ drawn }: Land, options: BoardProps["options"]): Stock[] {
  return allKinds()
    .filter(({ set }) => set === "base" || options[set] === true)
    .flatMap((kind) => {
      const gardens = options.abbot === true ? kind.gardens : 0;
      return [
        { kind, garden: false, count: kind.count - gardens },
        { kind, garden: true, count: gardens },
      ];
    })
    .filter(({ count }) => count > 0)
    .map(({ kind, garden, count }) => {
      const seen = drawn.filter(({ face }) => face.kind === kind && face.garden === garden);
      return { face: { kind, garden, turns: 0 }, left: count - seen.length };
    });
}

/** The cells beside the map that no tile still to be laid can fill. */
export function holesOf(land: Land, stocks: readonly Stock[]): Cell[] {
  const faces = stocks.filter(({ left }) => left > 0).map(({ face }) => face);
  if (land.inHand && !land.inHand.laid) faces.push(land.inHand.face);
  const turned = faces.flatMap((face) => QUARTER_TURNS.map((turns) => ({ ...face, turns })));
  return new Atlas(land.tiles)
    .hollows()
    .filter(({ needs }) => !turned.some((face) => matches(face, needs)));
}
