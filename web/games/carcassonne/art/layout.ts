import { type Face, type Goods, isSpring, type Segment, segmentsOf } from "../model/tiles";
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
import { boundsOf, type Plot, survey } from "./grid";
import { layWays, ROAD_WIDTH, type Ways } from "./routes";

export interface Landmark extends Disc {
  name: "cloister" | "cathedral" | "garden" | "inn" | "well" | "spring" | "lake" | Badge;
}

type Badge = "pennant" | Goods;

interface Site {
  segment: Segment;
  /** Where a figure stands. */
  anchor: Point;
  /** SVG path data of all that belongs to the segment. */
  region: string;
}

/** Where everything on a tile lies before it is turned. It follows from the tile table alone. */
export interface Plan {
  cities: City[];
  ways: Ways;
  plots: Plot[];
  landmarks: Landmark[];
  sites: Site[];
}

const plans = new Map<string, Plan>();

export function planOf(face: Face): Plan {
  const key = `${face.kind.name} ${face.garden}`;
  const plan = plans.get(key) ?? drawPlan(face);
  plans.set(key, plan);
  return plan;
}

export function siteOf(face: Face, position: number): Site | undefined {
  return planOf(face).sites.find(({ segment }) => segment.position === position);
}

/** Where a figure stands on the turned tile. */
export function anchorOf(face: Face, position: number): Point {
  return turned(siteOf(face, position)?.anchor ?? CENTRE, face.turns);
}

/** The radius of the largest thing that fits on a plot, inside the tile. */
export function roomAt(plot: Plot, taken: readonly Disc[]): number {
  const { x, y, clear } = plot;
  let room = Math.min(clear, x, y, TILE - x, TILE - y);
  for (const disc of taken) room = Math.min(room, distance(disc, plot) - disc.radius);
  return room;
}

function drawPlan(face: Face): Plan {
  const { kind } = face;
  const segments = segmentsOf(face);
  const cities = segments
    .filter(({ type }) => type === "city")
    .map((one) => outlineCity(kind, one));
  const ways = layWays(kind, cities);

  const landmarks: Landmark[] = [];
  if (ways.cloister) landmarks.push({ name: "cloister", ...ways.cloister, radius: 22 });
  if (ways.pool && isSpring(kind)) landmarks.push({ name: "spring", ...ways.pool, radius: 15 });
  else if (ways.pool) landmarks.push({ name: "lake", ...ways.pool, radius: 27 });
  const plots = survey(kind, cities, ways, landmarks);
  if (ways.junction) landmarks.push({ name: "well", ...ways.junction, radius: 8 });

  const plan: Plan = { cities, ways, plots, landmarks, sites: [] };
  for (const segment of segments) placeLandmarks(plan, segment);
  // Fields come last, since they have the most room to keep away from the other anchors.
  const isField = (segment: Segment) => Number(segment.type === "field");
  for (const segment of [...segments].sort((one, other) => isField(one) - isField(other))) {
    plan.sites.push(placeSite(plan, segment));
  }
  return plan;
}

function placeLandmarks({ plots, ways, landmarks }: Plan, segment: Segment): void {
  function place(name: Landmark["name"], radius: number, on: Plot[], pull: (at: Plot) => number) {
    const { x, y } = best(on, (plot) => Math.min(roomAt(plot, landmarks), radius + 1) + pull(plot));
    landmarks.push({ name, x, y, radius });
  }
  const meadow = plots.filter((plot) => plot.segment?.type === "field");
  const own = plots.filter((plot) => plot.segment === segment);
  const outward = (plot: Plot) => distance(plot, CENTRE) / 100;
  const badge = segment.pennant ? "pennant" : segment.goods;

  if (badge) place(badge, 10, own, outward);
  if (segment.cathedral) landmarks.push({ name: "cathedral", ...CENTRE, radius: 25 });
  if (segment.type === "garden") place("garden", 12, meadow, outward);
  if (segment.inn) {
    // Beside the middle of its own road, so that nobody takes it for a neighbour's.
    const middle = along(lineOf(ways, segment), 0.45);
    place("inn", 14, meadow, (plot) => -distance(plot, middle) / 4);
  }
}

function placeSite({ cities, ways, plots, landmarks, sites }: Plan, segment: Segment): Site {
  const site = ({ x, y }: Point, rings: Line[]): Site => ({
    segment,
    anchor: { x, y },
    region: rings.map((ring) => `${pathOf(ring)}Z`).join(""),
  });
  const anchors = sites.map(({ anchor }) => anchor);
  const apart = (at: Point) => Math.min(distanceTo(anchors, at), 34);

  const landmark = landmarks.find(({ name }) => name === segment.type);
  if (landmark) return site(landmark, [circle(landmark)]);
  if (segment.type === "road") {
    const yard = landmarks.find(({ name }) => name === "cloister");
    const line = lineOf(ways, segment).filter((at) => !yard || distance(at, yard) > yard.radius);
    const share = ways.bridges.length > 0 ? 0.2 : segment.edges.length === 2 ? 0.5 : 0.42;
    return site(along(line, share), [ribbon(line, ROAD_WIDTH + 3)]);
  }
  const anchor = best(
    plots.filter((plot) => plot.segment === segment),
    (plot) => Math.min(roomAt(plot, landmarks), 17) + apart(plot) / 4 - distance(plot, CENTRE) / 50,
  );
  const city = cities.find((city) => city.segment === segment);
  return site(anchor, city ? [city.ring] : boundsOf(plots, segment));
}

function lineOf({ roads }: Ways, segment: Segment): Line {
  return roads.find((road) => road.segment === segment)?.line ?? [];
}
