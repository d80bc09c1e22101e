// A tile is 100 units square, with y growing south. Sides and corners count clockwise: side 0 is
// the north, and it runs from corner 0, the north-west, to corner 1.

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

export type Line = readonly Point[];

export const TILE = 100;
export const CENTRE: Point = { x: 50, y: 50 };
const STEPS = 48;

/** Turns a point about the tile's centre. */
export function turned<Spot extends Point>(spot: Spot, turns: number): Spot {
  return turns % 4 === 0 ? spot : turned({ ...spot, x: TILE - spot.y, y: spot.x }, turns - 1);
}

export function corner(index: number): Point {
  return turned({ x: 0, y: 0 }, index);
}

/** The point that lies `inset` from the middle of a side. */
export function sideMidpoint(side: number, inset = 0): Point {
  return turned({ x: 50, y: inset }, side);
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The item with the highest score. The list must not be empty. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let [found, highest] = [items[0] as Item, -Infinity];
  for (const item of items) {
    const own = score(item);
    if (own <= highest) continue;
    found = item;
    highest = own;
  }
  return found;
}

export function nearest(line: Line, to: Point): Point {
  return best(line, (point) => -distance(point, to));
}

export function distanceTo(line: Line, from: Point): number {
  let least = Infinity;
  for (const point of line) least = Math.min(least, distance(point, from));
  return least;
}

export function along(line: Line, share: number): Point {
  return line[Math.round(share * (line.length - 1))] ?? CENTRE;
}

export function heading(line: Line, share: number): number {
  const from = along(line, Math.max(share - 0.03, 0));
  const to = along(line, Math.min(share + 0.03, 1));
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function sampled(at: (share: number) => Point): Line {
  return Array.from({ length: STEPS + 1 }, (_, step) => at(step / STEPS));
}

/** A Bézier curve of any degree. */
export function curve(...controls: Point[]): Line {
  const reduce = (points: Point[], share: number): Point =>
    points.length === 1
      ? (points[0] as Point)
      : reduce(
          points.slice(1).map((point, index) => between(points[index] as Point, point, share)),
          share,
        );
  return sampled((share) => reduce(controls, share));
}

/** Moves each point of a line to the right of its heading. */
export function shifted(line: Line, amount: (share: number) => number): Line {
  return line.map(({ x, y }, index) => {
    const share = index / (line.length - 1);
    const angle = heading(line, share);
    return { x: x - Math.sin(angle) * amount(share), y: y + Math.cos(angle) * amount(share) };
  });
}

export function ribbon(line: Line, width: number): Line {
  return [...shifted(line, () => width / 2), ...[...shifted(line, () => -width / 2)].reverse()];
}

export function circle({ x, y, radius }: Disc): Line {
  return sampled((share) => ({
    x: x + radius * Math.cos(2 * Math.PI * share),
    y: y + radius * Math.sin(2 * Math.PI * share),
  }));
}

/** Where a ring crosses the level `y`. A point is inside if an odd number of these lie west of it. */
export function crossings(ring: Line, y: number): number[] {
  const found: number[] = [];
  let from = ring.at(-1) as Point;
  for (const to of ring) {
    if (from.y > y !== to.y > y) found.push(between(from, to, (y - from.y) / (to.y - from.y)).x);
    from = to;
  }
  return found;
}

/** SVG path data. */
export function pathOf(line: Line): string {
  return `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
}

/** Numbers in [0, 1) that depend only on `seed`, so that a tile always looks the same. */
export function seededRandom(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
