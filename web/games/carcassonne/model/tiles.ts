/** Clockwise, so that a quarter turn adds one to a side's index and two to a half-edge's. */
export const SIDES = ["N", "E", "S", "W"] as const;
export const HALF_EDGES = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"] as const;
export const GOODS = ["wine", "grain", "cloth"] as const;
export const EDGES = ["city", "road", "river", "field"] as const;
export const QUARTER_TURNS = [0, 1, 2, 3];

export type Edge = (typeof EDGES)[number];
type Side = (typeof SIDES)[number];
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

/** A row of the server's tile table, with `isSpring` added. */
export interface TileKind {
  name: string;
  set: "base" | "river" | "inns" | "traders";
  count: number;
  gardens: number;
  edges: Record<Side, Edge>;
  positions: Segment[];
  /** How many of its rotations look different. */
  rotations: number;
  /** Whether the river begins on it. */
  isSpring: boolean;
}

/** A tile as it is seen: `turns` counts quarter turns clockwise. */
export interface Face {
  kind: TileKind;
  garden: boolean;
  turns: number;
}

/** Drops each rotation in which the tile looks the same as in a smaller one. */
export function distinctTurns(kind: TileKind, turns: readonly number[]): number[] {
  return turns.filter((turn) => turn < kind.rotations);
}

export function segmentsOf({ kind, garden }: Face): Segment[] {
  return kind.positions.filter(({ type }) => garden || type !== "garden");
}

/** As the option `deck` and a position spell it. */
export function deckName({ kind, garden }: Face): string {
  return garden ? `${kind.name}g` : kind.name;
}

export function edgeOf({ kind, turns }: Face, side: number): Edge {
  return kind.edges[SIDES[(side + 4 - turns) % 4] ?? "N"];
}

export function sidesWith(face: Face, edge: Edge): number[] {
  return SIDES.flatMap((_, side) => (edgeOf(face, side) === edge ? side : []));
}

/** The half-edges of the turned tile that a segment reaches. A road counts for both of its side. */
function halvesOf({ edges, half_edges }: Segment, turns: number): number[] {
  return [
    ...edges.flatMap((side) => [2 * SIDES.indexOf(side), 2 * SIDES.indexOf(side) + 1]),
    ...half_edges.map((half) => HALF_EDGES.indexOf(half)),
  ].map((half) => (half + 2 * turns) % 8);
}

/** The sides of the turned tile that a segment reaches. */
export function sidesReached(segment: Segment, turns: number): number[] {
  const reached = halvesOf(segment, turns).map((half) => Math.floor(half / 2));
  return SIDES.flatMap((_, side) => (reached.includes(side) ? side : []));
}

/** The sides of the turned tile that a road or city reaches, or towards which a field lies. */
export function sidesOf(segment: Segment, turns: number): number[] {
  if (segment.type !== "field") return sidesReached(segment, turns);
  const halves = halvesOf(segment, turns);
  const pull = (side: number) =>
    halves.reduce((sum, half) => sum + Math.cos(((half - 0.5 - 2 * side) * Math.PI) / 4), 0);
  return SIDES.flatMap((_, side) => (pull(side) > 0.1 ? side : []));
}
