import { fetchGameData } from "../../../features/rules/api";
import type { TileKind } from "./tiles";

let table: readonly TileKind[] = [];

/** This must have finished before any other part of the game is used. */
export async function loadTiles(): Promise<void> {
  if (table.length > 0) return;
  const { tiles } = await fetchGameData<{ tiles: Omit<TileKind, "isSpring">[] }>(
    "carcassonne",
    "tiles",
  );
  // The table lists the spring first among the river tiles.
  const spring = tiles.find(({ set }) => set === "river");
  table = tiles.map((kind) => ({ ...kind, isSpring: kind === spring }));
}

export function allKinds(): readonly TileKind[] {
  return table;
}

export function kindNamed(name: string | undefined): TileKind {
  const kind = table.find((kind) => kind.name === name);
  if (!kind) throw new Error(`The tile table has no ${name}.`);
  return kind;
}
