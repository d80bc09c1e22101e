import { HALF_EDGES, type Segment, SIDES, type TileKind } from "../model/tiles";
import { corner, curve, type Line, shifted } from "./geometry";

export interface City {
  segment: Segment;
  /** Each runs from corner to corner, clockwise about the city. */
  walls: Line[];
  ring: Line;
}

export function fieldAt(kind: TileKind, halfEdge: number): Segment | undefined {
  const name = HALF_EDGES[halfEdge % 8] ?? "NNW";
  return kind.positions.find(({ half_edges }) => half_edges.includes(name));
}

/** Walks round the tile: along the sides that the city holds, and by a wall past the others. */
export function outlineCity(kind: TileKind, segment: Segment): City {
  const holds = (side: number) => segment.edges.includes(SIDES[side % 4] ?? "N");
  const first = SIDES.findIndex((_, side) => holds(side));
  const walls: Line[] = [];
  const ring = [];
  for (let side = first; side < first + 4; ) {
    let span = 1;
    if (holds(side)) {
      ring.push(corner(side));
    } else {
      while (!holds(side + span) && !fieldsMeetAt(kind, side + span)) span++;
      const depth = depthOf(kind, segment, side, span);
      const chord = curve(corner(side), corner(side + span));
      const wall = shifted(chord, (share) => depth * Math.sin(Math.PI * share));
      walls.push(wall);
      ring.push(...wall);
    }
    side += span;
  }
  return { segment, walls, ring };
}

/** Two fields can meet at a corner only if a spur of the city reaches it. */
function fieldsMeetAt(kind: TileKind, cornerIndex: number): boolean {
  const before = fieldAt(kind, 2 * cornerIndex - 1);
  const after = fieldAt(kind, 2 * cornerIndex);
  return before !== undefined && after !== undefined && before !== after;
}

/** How far a wall that passes `span` sides bends into its own city. */
function depthOf(kind: TileKind, city: Segment, side: number, span: number): number {
  const edge = kind.edges[SIDES[side % 4] ?? "N"];
  const walledIn = SIDES.every((name) => kind.edges[name] === "city");
  const hasNeighbour = kind.positions.some((other) => other.type === "city" && other !== city);
  if (span === 3) return walledIn ? -25 : -28;
  if (span === 2) return city.edges.length === 1 ? -7 : walledIn ? 16 : 8;
  if (edge === "city") return 50;
  if (hasNeighbour) return 19;
  if (city.edges.length === 3) return 34;
  return edge === "road" ? 29 : 24;
}
