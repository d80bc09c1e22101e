import { type Cell, cellKey, type FigureKind, inReadingOrder, turnsOf } from "./gameState";
import { distinctTurns, type TileKind } from "./tiles";

export interface CellOption extends Cell {
  /** The legal rotations that differ from each other. */
  turns: number[];
}

export interface Spot {
  position: number;
  kinds: FigureKind[];
}

export type Action =
  | ({ verb: "place"; turns: number } & Cell)
  | { verb: "meeple"; position: number; kind: FigureKind }
  | { verb: "draw" | "recall" | "end_turn" };

export function parseAction(text: string): Action {
  const [verb, first, second, third] = text.split(" ");
  if (verb === "place") return { verb, x: Number(first), y: Number(second), turns: turnsOf(third) };
  if (verb !== "meeple") return { verb } as Action;
  return { verb, position: Number(first), kind: (second ?? "follower") as FigureKind };
}

export function placeAction({ x, y }: Cell, turns: number): string {
  return `place ${x} ${y} R${turns * 90}`;
}

export function meepleAction(position: number, kind: FigureKind): string {
  return kind === "follower" ? `meeple ${position}` : `meeple ${position} ${kind}`;
}

/** The cells that the server offers, in reading order. */
export function cellOptionsIn(actions: readonly string[], kind: TileKind): CellOption[] {
  const cells = new Map<string, CellOption>();
  for (const action of actions.map(parseAction)) {
    if (action.verb !== "place") continue;
    const { x, y, turns } = action;
    const known = cells.get(cellKey(action))?.turns ?? [];
    cells.set(cellKey(action), { x, y, turns: [...known, turns] });
  }
  return [...cells.values()]
    .map((cell) => ({ ...cell, turns: distinctTurns(kind, cell.turns.sort()) }))
    .sort(inReadingOrder);
}

export function spotsIn(actions: readonly string[]): Spot[] {
  const spots = new Map<number, FigureKind[]>();
  for (const action of actions.map(parseAction)) {
    if (action.verb !== "meeple") continue;
    spots.set(action.position, [...(spots.get(action.position) ?? []), action.kind]);
  }
  return [...spots]
    .map(([position, kinds]) => ({ position, kinds }))
    .sort((one, other) => one.position - other.position);
}
