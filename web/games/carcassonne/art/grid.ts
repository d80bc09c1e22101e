import { HALF_EDGES, type Segment, type TileKind } from "../model/tiles";
import type { City } from "./cities";
import { between, crossings, type Disc, type Line, type Point, TILE, turned } from "./geometry";
import { RIVER_WIDTH, ROAD_WIDTH, type Ways } from "./routes";

const PLOT = 2;
const ROW = TILE / PLOT;
const MIDDLES = Array.from({ length: ROW }, (_, index) => (index + 0.5) * PLOT);
/** More room than this makes no difference to anything that is placed. */
const AMPLE = 18;

/** One small square of a tile, by its middle. */
export interface Plot extends Point {
  /** The city or field that it belongs to. */
  segment: Segment | null;
  /** How far it is from any wall, way or obstacle. */
  clear: number;
}

/** Finds the fields as whatever the walls and ways leave, by flooding from their half-edges. */
export function survey(kind: TileKind, cities: City[], ways: Ways, obstacles: Disc[]): Plot[] {
  const beads = (line: Line, radius: number) => line.map(({ x, y }) => ({ x, y, radius }));
  const clearances = clearancesOf([
    ...cities.flatMap(({ walls }) => beads(walls.flat(), 2)),
    ...ways.roads.flatMap(({ line }) => beads(line, ROAD_WIDTH / 2)),
    ...beads(ways.river ?? [], RIVER_WIDTH / 2),
    ...obstacles,
  ]);
  const plots = MIDDLES.flatMap((y, row) => {
    const borders = cities.map(({ ring }) => crossings(ring, y));
    return MIDDLES.map((x, column): Plot => {
      const city = borders.findIndex((all) => all.filter((border) => border < x).length % 2 === 1);
      const clear = clearances[row * ROW + column] ?? 0;
      return { x, y, clear, segment: city < 0 ? null : (cities[city]?.segment ?? null) };
    });
  });

  const isFree = (plot: Plot | undefined): plot is Plot => plot?.segment === null && plot.clear > 0;
  const fields = kind.positions.filter(({ type }) => type === "field");
  for (const field of fields) {
    const front = field.half_edges.map((name) => {
      const index = HALF_EDGES.indexOf(name);
      return turned({ x: index % 2 ? 71 : 29, y: 1 }, Math.floor(index / 2));
    });
    for (let at = front.pop(); at; at = front.pop()) {
      const plot = plotAt(plots, at);
      if (!isFree(plot)) continue;
      plot.segment = field;
      for (const { x, y } of STEPS) front.push({ x: plot.x + x * PLOT, y: plot.y + y * PLOT });
    }
  }
  const enclosed = fields.find(({ half_edges }) => half_edges.length === 0) ?? null;
  for (const plot of plots.filter(isFree)) plot.segment = enclosed;
  return plots;
}

function clearancesOf(obstacles: readonly Disc[]): Float32Array {
  const clearances = new Float32Array(ROW * ROW).fill(AMPLE);
  for (const { x, y, radius } of obstacles) {
    const first = (middle: number) => Math.max(Math.floor((middle - radius - AMPLE) / PLOT), 0);
    const end = (middle: number) => Math.min((middle + radius + AMPLE) / PLOT, ROW);
    const [west, east, south] = [first(x), end(x), end(y)];
    for (let row = first(y); row < south; row++) {
      for (let column = west; column < east; column++) {
        const across = (column + 0.5) * PLOT - x;
        const down = (row + 0.5) * PLOT - y;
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

function plotAt(plots: readonly Plot[], { x, y }: Point): Plot | undefined {
  if (x < 0 || x >= TILE) return undefined;
  return plots[Math.floor(y / PLOT) * ROW + Math.floor(x / PLOT)];
}

/** The rings that bound a segment's plots; a hole runs the other way round. */
export function boundsOf(plots: readonly Plot[], segment: Segment): Line[] {
  const strokes: { from: Point; to: Point }[] = [];
  for (const plot of plots) {
    if (plot.segment !== segment) continue;
    for (const { x, y } of STEPS) {
      const beyond = plotAt(plots, { x: plot.x + x * PLOT, y: plot.y + y * PLOT });
      if (beyond?.segment === segment) continue;
      const end = (way: number) => ({
        x: plot.x + ((x - way * y) * PLOT) / 2,
        y: plot.y + ((y + way * x) * PLOT) / 2,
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
