import { api } from "../../shell/api";

/** Clockwise, so that a quarter turn adds one to a side's index and two to a half-edge's. */
export const SIDES = ["N", "E", "S", "W"] as const;
export const HALF_EDGES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"] as const;
export const GOODS = ["wine", "grain", "cloth"] as const;
export const SETS = {
  base: "The base game",
  river: "The River",
  inns: "Inns & Cathedrals",
  traders: "Traders & Builders",
} as const;

export type Side = (typeof SIDES)[number];
export type Goods = (typeof GOODS)[number];
export type Terrain = "field" | "cloister" | "road" | "city" | "garden";

/** A part of a tile that a figure can stand on. */
export interface Segment {
  position: number;
  type: Terrain;
  edges: Side[];
  half_edges: (typeof HALF_EDGES)[number][];
  /** The positions of the cities that a field touches. */
  cities: number[];
  pennant: boolean;
  inn: boolean;
  cathedral: boolean;
  goods: Goods | null;
}

/** A row of the server's tile table. */
export interface TileKind {
  name: string;
  set: keyof typeof SETS;
  count: number;
  gardens: number;
  edges: Record<Side, "field" | "road" | "city" | "river">;
  positions: Segment[];
}

/** A tile as it is seen: `turns` counts quarter turns clockwise. */
export interface Face {
  kind: TileKind;
  garden: boolean;
  turns: number;
}

let table: readonly TileKind[] = [];

/** Must have finished before anything else in this folder is used. */
export async function loadTiles(): Promise<void> {
  if (table.length > 0) return;
  table = (await api<{ tiles: TileKind[] }>("GET", "/rules/carcassonne/tiles")).tiles;
}

export function allKinds(): readonly TileKind[] {
  return table;
}

export function kindNamed(name: string | undefined): TileKind {
  const kind = table.find((kind) => kind.name === name);
  if (!kind) throw new Error(`The tile table has no ${name}.`);
  return kind;
}

/** The table lists the river from its source. */
export function isSpring(kind: TileKind): boolean {
  return kind === table.find(({ set }) => set === "river");
}

/** Drops each turn that gives the same tile as an earlier one. Equal edges are not enough. */
export function distinctTurns(kind: TileKind, turns: readonly number[]): number[] {
  const looks = turns.map((turn) => lookOf(kind, turn));
  return turns.filter((_, index) => looks.indexOf(looks[index] ?? "") === index);
}

function lookOf(kind: TileKind, turns: number): string {
  const parts = kind.positions.map(({ type, edges, half_edges, pennant, inn, goods }) => {
    const sides = edges.map((side) => (SIDES.indexOf(side) + turns) % 4);
    const halves = half_edges.map((half) => (HALF_EDGES.indexOf(half) + 2 * turns) % 8);
    return [type, sides.sort(), halves.sort(), pennant, inn, goods].join("/");
  });
  const edges = SIDES.map((_, side) => edgeOf(kind, turns, side));
  return [...edges, ...parts.sort()].join();
}

function edgeOf(kind: TileKind, turns: number, side: number): string {
  return kind.edges[SIDES[(side + 4 - turns) % 4] ?? "N"];
}

/** For those who cannot see the picture. */
export function describeFace({ kind, garden, turns }: Face): string {
  const edges = ["north", "east", "south", "west"].map(
    (way, side) => `${edgeOf(kind, turns, side)} ${way}`,
  );
  const extras = kind.positions.flatMap((segment) => [
    segment.type === "cloister" && "cloister",
    segment.type === "garden" && garden && "garden",
    ...(["pennant", "inn", "cathedral"] as const).filter((extra) => segment[extra]),
    segment.goods,
  ]);
  return `Tile ${kind.name}: ${[...edges, ...extras].filter(Boolean).join(", ")}`;
}
