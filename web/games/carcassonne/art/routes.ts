import { type Segment, SIDES, type TileKind } from "../model/tiles";
import { type City, fieldAt } from "./cities";
import {
  along,
  between,
  CENTRE,
  curve,
  distanceTo,
  heading,
  type Line,
  nearest,
  type Point,
  seededRandom,
  shifted,
  sideMidpoint,
} from "./geometry";

export const ROAD_WIDTH = 7;
export const RIVER_WIDTH = 14;

interface Road {
  /** Null for a lane from a junction to a gate, which only parts two fields. */
  segment: Segment | null;
  line: Line;
}

interface Bridge extends Point {
  angle: number;
}

/** The roads and the river of a tile, and where they end or cross. */
export interface Routes {
  roads: Road[];
  river: Line | null;
  /** The middle of a spring or a lake. */
  pool: Point | null;
  cloister: Point | null;
  junction: Point | null;
  gates: Point[];
  bridges: Bridge[];
}

export function computeRoutes(kind: TileKind, cities: readonly City[]): Routes {
  const random = seededRandom(kind.name);
  const curvature = () => (random() < 0.5 ? -1 : 1) * (2.5 + 2 * random());
  const segments = kind.positions.filter(({ type }) => type === "road");
  const [source, mouth] = [0, 1, 2, 3].filter((side) => kind.edges[SIDES[side] ?? "N"] === "river");

  // A cloister and a river cannot both be in the centre, so they move apart along the cloister's
  // road.
  const hasCloister = kind.positions.some(({ type }) => type === "cloister");
  const bank = hasCloister && source !== undefined ? sidesOf(segments[0])[0] : undefined;
  const hub = bank === undefined ? CENTRE : sideMidpoint(bank, 73);
  const routes: Routes = {
    roads: [],
    river: null,
    pool: source !== undefined && mouth === undefined ? sideMidpoint(source, 56) : null,
    cloister: hasCloister ? hub : null,
    junction: null,
    gates: [],
    bridges: [],
  };
  if (source !== undefined) {
    const via = bank === undefined ? [] : [sideMidpoint(bank, 8)];
    const course =
      mouth === undefined ? inward(source, sideMidpoint(source, 56)) : across(source, mouth, via);
    routes.river = winding(course, curvature());
  }

  for (const segment of segments) {
    const [from = 0, to] = sidesOf(segment);
    if (to !== undefined) {
      // A bridge looks best on a straight stretch.
      const mayCross = (to - from) % 2 === 0 && (routes.river !== null || segments.length > 1);
      routes.roads.push({ segment, line: winding(across(from, to), mayCross ? 0 : curvature()) });
      continue;
    }
    // A lone road has no other to meet, so it runs on to the city even if a river is between.
    const city = cityAhead(kind, cities, from) ?? (segments.length === 1 ? cities[0] : undefined);
    const end = city ? nearest(city.walls.flat(), sideMidpoint(from, 38)) : hub;
    if (city) routes.gates.push(end);
    else if (!hasCloister) routes.junction = hub;
    routes.roads.push({ segment, line: winding(inward(from, end), curvature() / 3) });
  }

  for (const { segment, walls } of routes.junction ? cities : []) {
    const fields = kind.positions.filter((field) => field.cities.includes(segment.position));
    if (fields.length < 2) continue;
    const gate = nearest(walls.flat(), hub);
    routes.gates.push(gate);
    routes.roads.push({ segment: null, line: curve(hub, gate) });
  }
  return { ...routes, bridges: bridgesOf(routes) };
}

function sidesOf(segment: Segment | undefined): number[] {
  return segment?.edges.map((side) => SIDES.indexOf(side)) ?? [];
}

/** A road ends at a city if the fields on both of its sides touch that city. */
function cityAhead(kind: TileKind, cities: readonly City[], side: number): City | undefined {
  const flanks = [fieldAt(kind, 2 * side), fieldAt(kind, 2 * side + 1)];
  return cities.find(({ segment }) =>
    flanks.every((field) => field?.cities.includes(segment.position)),
  );
}

// Every road and river leaves the middle of its side at a right angle, so that any two tiles join
// smoothly.

function across(from: number, to: number, via: Point[] = []): Line {
  return curve(
    sideMidpoint(from),
    sideMidpoint(from, 29),
    ...via,
    sideMidpoint(to, 29),
    sideMidpoint(to),
  );
}

function inward(from: number, end: Point): Line {
  return curve(
    sideMidpoint(from),
    between(sideMidpoint(from), nearest(curve(sideMidpoint(from), CENTRE), end), 0.75),
    end,
  );
}

function winding(line: Line, curvature: number): Line {
  const bend = (share: number) => Math.sin(2 * Math.PI * share) * Math.sin(Math.PI * share) ** 2;
  return shifted(line, (share) => 1.5 * curvature * bend(share));
}

function bridgesOf({ roads, river }: Routes): Bridge[] {
  const through = roads.filter(({ segment }) => segment?.edges.length === 2);
  return roads.flatMap((road) => {
    const below = river ?? (road === through[1] ? through[0]?.line : undefined);
    if (!below) return [];
    const gaps = road.line.map((point) => distanceTo(below, point));
    const least = Math.min(...gaps);
    const share = gaps.indexOf(least) / (gaps.length - 1);
    return least < 2 ? [{ ...along(road.line, share), angle: heading(road.line, share) }] : [];
  });
}
