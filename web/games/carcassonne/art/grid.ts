import { HALF_EDGES, type Segment, type TileKind } from "../model/tiles";
import type { City } from "./cities";
import { between, crossings, type Disc, type Line, type Point, TILE, turned } from "./geometry";
import { RIVER_WIDTH, ROAD_WIDTH, type Routes } from "./routes";

const GRID_STEP = 2;
const ROW = TILE / GRID_STEP;
const MIDDLES = Array.from({ length: ROW }, (_, index) => (index + 0.5) * GRID_STEP);
/** More room than this makes no difference to anything that is placed. */
const MAX_CLEARANCE = 18;

/** One small square of a tile, given by its centre. */
export interface GridCell extends Point {
  /** The city or field that it belongs to. */
  segment: Segment | null;
  /** Its distance from the nearest wall, road, river or obstacle. */
  clear: number;
}

/**
 * Divides a tile into a grid, and finds each field by a flood fill from its half-edges up to the
 * walls, roads and river.
 */
export function computeGrid(
  kind: TileKind,
  cities: City[],
  routes: Routes,
  obstacles: Disc[],
): GridCell[] {
  const discsAlong = (line: Line, radius: number) => line.map(({ x, y }) => ({ x, y, radius }));
  const clearances = clearancesOf([
    ...cities.flatMap(({ walls }) => discsAlong(walls.flat(), 2)),
    ...routes.roads.flatMap(({ line }) => discsAlong(line, ROAD_WIDTH / 2)),
    ...discsAlong(routes.river ?? [], RIVER_WIDTH / 2),
    ...obstacles,
  ]);
  const grid: GridCell[] = [];
  for (const y of MIDDLES) {
    const row = grid.length;
    for (const x of MIDDLES)
      grid.push({ x, y, clear: clearances[grid.length] ?? 0, segment: null });
    for (const { ring, segment } of cities) {
      const borders = crossings(ring, y).sort((one, other) => one - other);
      let passed = 0;
      for (const gridCell of grid.slice(row)) {
        while ((borders[passed] ?? TILE) < gridCell.x) passed++;
        if (passed % 2 === 1) gridCell.segment ??= segment;
      }
    }
  }

  const isFree = (gridCell: GridCell | undefined): gridCell is GridCell =>
    gridCell?.segment === null && gridCell.clear > 0;
  const fields = kind.positions.filter(({ type }) => type === "field");
  for (const field of fields) {
    const front = field.half_edges.map((name) => {
      const index = HALF_EDGES.indexOf(name);
      return turned({ x: index % 2 ? 71 : 29, y: 1 }, Math.floor(index / 2));
    });
    for (let at = front.pop(); at; at = front.pop()) {
      const gridCell = gridCellAt(grid, at);
      if (!isFree(gridCell)) continue;
      gridCell.segment = field;
      for (const { x, y } of STEPS)
        front.push({ x: gridCell.x + x * GRID_STEP, y: gridCell.y + y * GRID_STEP });
    }
  }
  const enclosed = fields.find(({ half_edges }) => half_edges.length === 0) ?? null;
  for (const gridCell of grid.filter(isFree)) gridCell.segment = enclosed;
  return grid;
}

function clearancesOf(obstacles: readonly Disc[]): Float32Array {
  const clearances = new Float32Array(ROW * ROW).fill(MAX_CLEARANCE);
  for (const { x, y, radius } of obstacles) {
    const first = (middle: number) =>
      Math.max(Math.floor((middle - radius - MAX_CLEARANCE) / GRID_STEP), 0);
    const end = (middle: number) => Math.min((middle + radius + MAX_CLEARANCE) / GRID_STEP, ROW);
    const [west, east, south] = [first(x), end(x), end(y)];
    for (let row = first(y); row < south; row++) {
      for (let column = west; column < east; column++) {
        const across = (column + 0.5) * GRID_STEP - x;
        const down = (row + 0.5) * GRID_STEP - y;
        const gap = Math.sqrt(across * across + down * down) - radius;
        const index = row * ROW + column;
        clearances[index] = Math.min(clearances[index] ?? 0, gap);
      }
    }
  }
  return clearances;
}

const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

function gridCellAt(grid: readonly GridCell[], { x, y }: Point): GridCell | undefined {
  if (x < 0 || x >= TILE) return undefined;
  return grid[Math.floor(y / GRID_STEP) * ROW + Math.floor(x / GRID_STEP)];
}

/** The outlines of a segment's grid cells. The outline of a hole runs in the other direction. */
export function boundsOf(grid: readonly GridCell[], segment: Segment): Line[] {
  const strokes: { from: Point; to: Point }[] = [];
  for (const gridCell of grid) {
    if (gridCell.segment !== segment) continue;
    for (const { x, y } of STEPS) {
      const beyond = gridCellAt(grid, {
        x: gridCell.x + x * GRID_STEP,
        y: gridCell.y + y * GRID_STEP,
      });
      if (beyond?.segment === segment) continue;
      const end = (way: number) => ({
        x: gridCell.x + ((x - way * y) * GRID_STEP) / 2,
        y: gridCell.y + ((y + way * x) * GRID_STEP) / 2,
      });
      strokes.push({ from: end(-1), to: end(1) });
    }
  }

  const rings: Line[] = [];
  while (strokes.length > 0) {
    const ring: Point[] = [];
    for (let next = 0; next >= 0; ) {
      const { to } = strokes.splice(next, 1)[0] as { to: Point };
      ring.push(to);
      next = strokes.findIndex(({ from }) => from.x === to.x && from.y === to.y);
    }
    rings.push(smoothed(smoothed(smoothed(ring))));
  }
  return rings;
}

/** Points on the tile's edge stay, so that a field runs on into the next tile. */
function smoothed(ring: Line): Line {
  return ring.map((point, index) => {
    if (point.x % TILE === 0 || point.y % TILE === 0) return point;
    const [before = point, after = point] = [ring.at(index - 1), ring[(index + 1) % ring.length]];
    return between(point, between(before, after, 0.5), 0.6);
  });
}
