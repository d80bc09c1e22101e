import { Atlas, type Hollow } from "./atlas";
import type { Laid } from "./gameState";
import { distinctTurns, edgeOf, type Face, QUARTER_TURNS, sidesWith } from "./tiles";

// Where a tile fits, for words and pictures that have no prompt to go by.

export function matches(face: Face, needs: Hollow["needs"]): boolean {
  return needs.every((need, side) => !need || need === edgeOf(face, side));
}

/** Each different way to lay a tile, in reading order. */
export function placementsOf(face: Face, atlas: Atlas): Laid[] {
  const isRiver = face.kind.set === "river";
  const lastBend = isRiver ? lastBendOf(atlas) : 0;
  const flows = (turned: Face, needs: Hollow["needs"]) =>
    needs.includes("river") && (lastBend === 0 || bendOf(turned, needs) !== lastBend);
  const faces = distinctTurns(face.kind, QUARTER_TURNS).map((turns) => ({ ...face, turns }));
  return atlas
    .hollows()
    .flatMap(({ x, y, needs }) =>
      faces
        .filter((turned) => matches(turned, needs) && (!isRiver || flows(turned, needs)))
        .map((turned) => ({ x, y, face: turned })),
    );
}

/** 1 or -1 by the way that the river turns after it has come in, and 0 if it does not. */
function bendOf(face: Face, needs: Hollow["needs"]): number {
  const inlet = needs.indexOf("river");
  const leaves = (turn: number) => Number(sidesWith(face, "river").includes((inlet + turn) % 4));
  return inlet < 0 ? 0 : leaves(3) - leaves(1);
}

function lastBendOf({ tiles }: Atlas): number {
  const last = tiles.at(-1);
  return last ? bendOf(last.face, new Atlas(tiles.slice(0, -1)).needsOf(last)) : 0;
}
