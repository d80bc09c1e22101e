import { type Cell, cellKey, type Laid, type Place } from "./gameState";
import { type Edge, edgeOf, halvesOf, type Segment, segmentsOf, type Terrain } from "./tiles";

/** A road, city, field, cloister or garden as far as it reaches, whether it is held or not. */
export interface Region {
  type: Terrain;
  places: Place[];
  /** The empty cells that keep it from being complete. */
  gaps: Cell[];
}

/** An empty cell beside the map, with the edge that each side's neighbour shows to it. */
export interface Hollow extends Cell {
  needs: (Edge | undefined)[];
}

const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** What is connected on a map. The server's view tells that only of what holds a figure. */
export class Atlas {
  private readonly cells: ReadonlyMap<string, Laid>;
  private readonly traced = new Map<string, Region>();

  constructor(readonly tiles: readonly Laid[]) {
    this.cells = new Map(tiles.map((tile) => [cellKey(tile), tile]));
  }

  with(tile: Laid): Atlas {
    return new Atlas([...this.tiles, tile]);
  }

  at(cell: Cell): Laid | undefined {
    return this.cells.get(cellKey(cell));
  }

  /** The tiles in the eight cells round a cell. */
  around(cell: Cell): Laid[] {
    return ringOf(cell).flatMap((one) => this.at(one) ?? []);
  }

  /** In reading order. */
  hollows(): Hollow[] {
    const beside = this.tiles.flatMap((tile) => STEPS.map((_, side) => next(tile, side)));
    return distinctCells(beside)
      .filter((cell) => !this.at(cell))
      .sort(inReadingOrder)
      .map((cell) => ({ ...cell, needs: this.needsOf(cell) }));
  }

  needsOf(cell: Cell): Hollow["needs"] {
    return STEPS.map((_, side) => {
      const neighbour = this.at(next(cell, side));
      return neighbour && edgeOf(neighbour.face, (side + 2) % 4);
    });
  }

  /** All places of one region give the same object. */
  regionAt(place: Place): Region {
    const known = this.traced.get(placeKey(place));
    if (known) return known;
    const region = this.trace(place);
    for (const one of region.places) this.traced.set(placeKey(one), region);
    return region;
  }

  regionsAt(places: readonly Place[]): Region[] {
    return [...new Set(places.map((place) => this.regionAt(place)))];
  }

  citiesBeside(field: Region): Region[] {
    return this.regionsAt(
      field.places.flatMap((place) =>
        segmentAt(place).cities.map((position) => ({ tile: place.tile, position })),
      ),
    );
  }

  private trace(start: Place): Region {
    const { type } = segmentAt(start);
    if (type === "cloister" || type === "garden") {
      return { type, places: [start], gaps: ringOf(start.tile).filter((cell) => !this.at(cell)) };
    }
    const found = new Map([[placeKey(start), start]]);
    const gaps: Cell[] = [];
    // The loop also visits what it adds.
    for (const place of found.values()) {
      for (const half of halvesOf(segmentAt(place), place.tile.face.turns)) {
        const cell = next(place.tile, Math.floor(half / 2));
        const tile = this.at(cell);
        const joined = tile && placeAlong(tile, ((half + 4) % 8) ^ 1, type);
        if (joined) found.set(placeKey(joined), joined);
        else gaps.push(cell);
      }
    }
    return { type, places: [...found.values()], gaps: distinctCells(gaps) };
  }
}

export function isComplete({ type, gaps }: Region): boolean {
  return type !== "field" && gaps.length === 0;
}

export function placesOn(tile: Laid): Place[] {
  return segmentsOf(tile.face).map(({ position }) => ({ tile, position }));
}

export function segmentAt({ tile, position }: Place): Segment {
  const segment = tile.face.kind.positions[position - 1];
  if (!segment) throw new Error(`The tile ${tile.face.kind.name} has no position ${position}.`);
  return segment;
}

export function placeKey({ tile, position }: Place): string {
  return `${cellKey(tile)} ${position}`;
}

export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

export function inReadingOrder(one: Cell, other: Cell): number {
  return one.y - other.y || one.x - other.x;
}

function next({ x, y }: Cell, side: number): Cell {
  return { x: x + (STEPS[side]?.x ?? 0), y: y + (STEPS[side]?.y ?? 0) };
}

function ringOf(cell: Cell): Cell[] {
  return STEPS.flatMap((_, side) => [next(cell, side), next(next(cell, side), (side + 1) % 4)]);
}

function placeAlong(tile: Laid, half: number, type: Terrain): Place | undefined {
  const segment = tile.face.kind.positions.find(
    (one) => one.type === type && halvesOf(one, tile.face.turns).includes(half),
  );
  return segment && { tile, position: segment.position };
}
