import type { Face } from "../model/tiles";
import { Brush, disc, oval } from "./brush";
import { gate, house, LANDMARKS, SHADOW, STONE, tower, tree, WATER } from "./buildings";
import type { City } from "./cities";
import {
  along,
  CENTRE,
  circle,
  type Disc,
  distance,
  distanceTo,
  type Point,
  pathOf,
  seededRandom,
  shifted,
  TILE,
  turned,
} from "./geometry";
import { layoutOf, roomAt, type TileLayout } from "./layout";
import { RIVER_WIDTH, ROAD_WIDTH } from "./routes";

const GRASS = "#9cc062";
const BANK = "#d5d199";
const ROAD = "#f5ecd2";
const VERGE = "#8f8552";
const PAVING = "#dcb26f";
const MORTAR = "#54422f";

type Random = () => number;

interface Decoration extends Point {
  draw(): void;
  scale?: number;
}

/** Fills a square canvas with a tile. The ground turns with the tile; what stands on it does not. */
export function paintTile(context: OffscreenCanvasRenderingContext2D, face: Face): void {
  const layout = layoutOf(face);
  const random = seededRandom(face.kind.name);
  const brush = new Brush(context);
  const scale = context.canvas.width / TILE;
  context.setTransform(scale, 0, 0, scale, 0, 0);

  const ground = () => {
    context.translate(-CENTRE.x, -CENTRE.y);
    paintMeadow(brush, random);
    paintRiver(brush, layout);
    paintRoads(brush, layout);
    for (const city of layout.cities) paintCity(brush, city);
  };
  brush.at(CENTRE, ground, 1, (face.turns * Math.PI) / 2);

  const backToFront = (things: Decoration[]) =>
    things.map((thing) => turned(thing, face.turns)).sort((one, other) => one.y - other.y);
  const landmarks = layout.landmarks.map((one) => ({
    ...one,
    draw: () => LANDMARKS[one.name](brush),
  }));
  for (const layer of [scenery(brush, layout, random), towersAndGates(brush, layout), landmarks]) {
    for (const thing of backToFront(layer)) brush.at(thing, thing.draw, thing.scale);
  }
  brush.stroke("M0 0H100V100H0Z", "rgb(50 45 20 / 22%)", 0.9);
}

function paintMeadow(brush: Brush, random: Random): void {
  brush.fill("M0 0H100V100H0Z", GRASS);
  // The patches stop short of the edge, where the next tile would cut them off.
  for (let patch = 0; patch < 26; patch++) {
    const radius = 5 + 11 * random();
    const inside = () => radius + (TILE - 2 * radius) * random();
    const tone = patch % 2 ? "rgb(225 230 130 / 11%)" : "rgb(70 135 60 / 7%)";
    brush.fill(oval(inside(), inside(), radius, radius * 0.7), tone);
  }
  for (let speck = 0; speck < 70; speck++) {
    const tone = speck % 7 ? "rgb(75 125 50 / 35%)" : "#f6f3cf";
    brush.fill(oval(2 + 96 * random(), 2 + 96 * random(), 0.55), tone);
  }
}

function paintRiver(brush: Brush, { routes: { river }, landmarks }: TileLayout): void {
  if (!river) return;
  const pool = landmarks.find(({ name }) => name === "spring" || name === "lake");
  const ripple = (share: number) => Math.sin(10 * Math.PI * share) + Math.sin(6 * Math.PI * share);
  const shore = pool && pathOf(shifted(circle(pool), (share) => 4 + 0.9 * ripple(share)));
  for (const [colour, margin] of [
    [BANK, 3.5],
    ["#4790c2", 0.5],
    [WATER, -1.5],
  ] as const) {
    brush.stroke(river, colour, RIVER_WIDTH + margin);
    if (!shore) continue;
    brush.fill(shore, colour);
    brush.stroke(`${shore}Z`, colour, margin + 2);
  }
  for (const side of [-2.6, 2.4]) {
    const current = shifted(river, () => side);
    brush.stroke(current, "rgb(255 255 255 / 45%)", 0.6, [0, 9 + 2 * side, 7, 6]);
  }
}

function paintRoads(brush: Brush, { routes, landmarks }: TileLayout): void {
  const yard = landmarks.find(({ name }) => name === "cloister");
  if (yard) {
    brush.fill(disc({ ...yard, radius: 20.5 }), "#c2d585");
    brush.stroke(disc({ ...yard, radius: 20.5 }), "#4b8539", 2.4);
  }
  const square = routes.junction && disc({ ...routes.junction, radius: 7.5 });
  for (const { line } of routes.roads) brush.stroke(line, VERGE, ROAD_WIDTH);
  if (square) brush.stroke(square, VERGE, 1.6);
  for (const { line } of routes.roads) brush.stroke(line, ROAD, ROAD_WIDTH - 1.6);
  if (square) brush.fill(square, ROAD);
  for (const bridge of routes.bridges) {
    const span = () => {
      brush.fill("M-10-7h20V7h-20Z", SHADOW);
      brush.fill("M-12-4h24v8h-24Z", ROAD);
      brush.shape("M-12-3q12-2 24 0v-2q-12-2.6-24 0ZM-12 3q12 2 24 0v2q-12 2.6-24 0Z", "#bfb197");
    };
    brush.at(bridge, span, 1, bridge.angle);
  }
}

function paintCity(brush: Brush, { ring, walls }: City): void {
  for (const wall of walls) brush.stroke(wall, SHADOW, 9.5);
  brush.fill(pathOf(ring), PAVING);
  for (const wall of walls) {
    brush.stroke(wall, MORTAR, 6.4);
    brush.stroke(wall, STONE, 4.2);
    const battlements = shifted(wall, () => -1.1);
    brush.stroke(battlements, "#8c7b62", 1.7, [1.8, 2]);
  }
}

function towersAndGates(brush: Brush, { cities, routes }: TileLayout): Decoration[] {
  const towers = cities
    .flatMap(({ walls }) => walls)
    .flatMap((wall) => [0.27, 0.73].map((share) => along(wall, share)))
    .filter((spot) => distanceTo(routes.gates, spot) > 13);
  return [
    ...towers.map((spot) => ({ ...spot, draw: () => tower(brush) })),
    ...routes.gates.map((spot) => ({ ...spot, draw: () => gate(brush) })),
  ];
}

/** Houses wherever a city or a junction has room, and a few trees where no figure will stand. */
function scenery(
  brush: Brush,
  { grid, routes, landmarks, shapes }: TileLayout,
  random: Random,
): Decoration[] {
  const taken: Disc[] = [...landmarks];
  const anchors = shapes.map(({ anchor }) => anchor);
  const things: Decoration[] = [];
  const shuffled = grid
    .filter((gridCell) => roomAt(gridCell, []) >= 4.5)
    .map((gridCell) => ({ gridCell, chance: random(), order: random() }));
  let trees = 0;
  for (const { gridCell, chance } of shuffled.sort((one, other) => one.order - other.order)) {
    const { x, y, segment } = gridCell;
    if (Math.min(x, y, TILE - x, TILE - y) < 7) continue;
    const inHamlet = routes.junction !== null && distance(routes.junction, gridCell) < 19;
    if ((segment?.type === "city" || inHamlet) && roomAt(gridCell, taken) >= 4.5) {
      taken.push({ x, y, radius: 7.2 });
      things.push({ x, y, draw: () => house(brush, chance) });
    } else if (segment?.type === "field" && trees < 5 && chance < 0.04) {
      if (roomAt(gridCell, taken) < 6 || distanceTo(anchors, gridCell) < 13) continue;
      trees++;
      taken.push({ x, y, radius: 1 });
      things.push({ x, y, draw: () => tree(brush, chance * 25), scale: 0.85 + 0.3 * random() });
    }
  }
  return things;
}
