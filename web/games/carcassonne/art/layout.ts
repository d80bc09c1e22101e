import { type Face, type Goods, type Segment, segmentsOf } from "../model/tiles";
import { type City, outlineCity } from "./cities";
import {
  along,
  best,
  CENTRE,
  circle,
  type Disc,
  distance,
  distanceTo,
  type Line,
  type Point,
  pathOf,
  ribbon,
  TILE,
  turned,
} from "./geometry";
import { boundsOf, computeGrid, type GridCell } from "./grid";
import { computeRoutes, ROAD_WIDTH, type Routes } from "./routes";

export interface Landmark extends Disc {
  name: "cloister" | "cathedral" | "garden" | "inn" | "well" | "spring" | "lake" | Badge;
}

type Badge = "pennant" | Goods;

interface SegmentShape {
  segment: Segment;
  /** Where a figure stands. */
  anchor: Point;
  /** SVG path data of all that belongs to the segment. Few are ever needed, and a field's is slow. */
  region(): string;
}

/** Where everything on a tile lies before it is turned. It follows from the tile table alone. */
export interface TileLayout {
  cities: City[];
  routes: Routes;
  grid: GridCell[];
  landmarks: Landmark[];
  shapes: SegmentShape[];
}

const layouts = new Map<string, TileLayout>();

export function layoutOf(face: Face): TileLayout {
  const key = `${face.kind.name} ${face.garden}`;
  const layout = layouts.get(key) ?? computeLayout(face);
  layouts.set(key, layout);
  return layout;
}

export function shapeOf(face: Face, position: number): SegmentShape | undefined {
  return layoutOf(face).shapes.find(({ segment }) => segment.position === position);
}

/** Where a figure stands on the turned tile. */
export function anchorOf(face: Face, position: number): Point {
  return turned(shapeOf(face, position)?.anchor ?? CENTRE, face.turns);
}

/** The radius of the largest disc that fits at a grid cell without leaving the tile. */
export function roomAt(gridCell: GridCell, taken: readonly Disc[]): number {
  const { x, y, clear } = gridCell;
  let room = Math.min(clear, x, y, TILE - x, TILE - y);
  for (const disc of taken) room = Math.min(room, distance(disc, gridCell) - disc.radius);
  return room;
}

function computeLayout(face: Face): TileLayout {
  const { kind } = face;
  const segments = segmentsOf(face);
  const cities = segments
    .filter(({ type }) => type === "city")
    .map((one) => outlineCity(kind, one));
  const routes = computeRoutes(kind, cities);

  const landmarks: Landmark[] = [];
  if (routes.cloister) landmarks.push({ name: "cloister", ...routes.cloister, radius: 22 });
  if (routes.pool && kind.isSpring) landmarks.push({ name: "spring", ...routes.pool, radius: 15 });
  else if (routes.pool) landmarks.push({ name: "lake", ...routes.pool, radius: 27 });
  const grid = computeGrid(kind, cities, routes, landmarks);
  if (routes.junction) landmarks.push({ name: "well", ...routes.junction, radius: 8 });

  const layout: TileLayout = { cities, routes, grid, landmarks, shapes: [] };
  for (const segment of segments) placeLandmarks(layout, segment);
  // Fields come last, since they have the most room to keep away from the other anchors.
  const isField = (segment: Segment) => Number(segment.type === "field");
  for (const segment of [...segments].sort((one, other) => isField(one) - isField(other))) {
    layout.shapes.push(computeShape(layout, segment));
  }
  return layout;
}

function placeLandmarks({ grid, routes, landmarks }: TileLayout, segment: Segment): void {
  function place(
    name: Landmark["name"],
    radius: number,
    on: GridCell[],
    pull: (at: GridCell) => number,
  ) {
    const { x, y } = best(
      on,
      (gridCell) => Math.min(roomAt(gridCell, landmarks), radius + 1) + pull(gridCell),
    );
    landmarks.push({ name, x, y, radius });
  }
  const meadow = grid.filter((gridCell) => gridCell.segment?.type === "field");
  const own = grid.filter((gridCell) => gridCell.segment === segment);
  const outward = (gridCell: GridCell) => distance(gridCell, CENTRE) / 100;
  const badge = segment.pennant ? "pennant" : segment.goods;

  if (badge) place(badge, 10, own, outward);
  if (segment.cathedral) landmarks.push({ name: "cathedral", ...CENTRE, radius: 25 });
  if (segment.type === "garden") place("garden", 12, meadow, outward);
  if (segment.inn) {
    // Beside the middle of its own road, so that nobody takes it for a neighbour's.
    const middle = along(lineOf(routes, segment), 0.45);
    place("inn", 14, meadow, (gridCell) => -distance(gridCell, middle) / 4);
  }
}

function computeShape(
  { cities, routes, grid, landmarks, shapes }: TileLayout,
  segment: Segment,
): SegmentShape {
  let region: string | undefined;
  const shape = ({ x, y }: Point, rings: () => Line[]): SegmentShape => ({
    segment,
    anchor: { x, y },
    region() {
      region ??= rings()
        .map((ring) => `${pathOf(ring)}Z`)
        .join("");
      return region;
    },
  });
  const anchors = shapes.map(({ anchor }) => anchor);
  const apart = (at: Point) => Math.min(distanceTo(anchors, at), 34);

  const landmark = landmarks.find(({ name }) => name === segment.type);
  if (landmark) return shape(landmark, () => [circle(landmark)]);
  if (segment.type === "road") {
    const yard = landmarks.find(({ name }) => name === "cloister");
    const line = lineOf(routes, segment).filter((at) => !yard || distance(at, yard) > yard.radius);
    const share = routes.bridges.length > 0 ? 0.2 : segment.edges.length === 2 ? 0.5 : 0.42;
    return shape(along(line, share), () => [ribbon(line, ROAD_WIDTH + 3)]);
  }
  const anchor = best(
    grid.filter((gridCell) => gridCell.segment === segment),
    (gridCell) =>
      Math.min(roomAt(gridCell, landmarks), 17) +
      apart(gridCell) / 4 -
      distance(gridCell, CENTRE) / 50,
  );
  const city = cities.find((city) => city.segment === segment);
  return shape(anchor, () => (city ? [city.ring] : boundsOf(grid, segment)));
}

function lineOf({ roads }: Routes, segment: Segment): Line {
  return roads.find((road) => road.segment === segment)?.line ?? [];
}
