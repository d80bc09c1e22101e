import type { BoardProps } from "../../../app/game";
import {
  type Cell,
  cellKey,
  type FigureKind,
  type GameState,
  inReadingOrder,
  type LaidTile,
  sameCell,
} from "../model/gameState";
import {
  deckName,
  edgeOf,
  type Face,
  GOODS,
  type Goods,
  type Segment,
  segmentsOf,
  type Terrain,
} from "../model/tiles";
import { allKinds, kindNamed } from "../model/tileTable";

// A position while it is edited. The server decides whether it is legal.

type Options = BoardProps["options"];

export interface EditedFigure {
  seat: number;
  kind: FigureKind;
  position: number;
}

export interface EditedTile extends LaidTile {
  figure?: EditedFigure | undefined;
}

export type Tally = "scores" | Goods;

export interface Setup {
  /** The first is the start tile, which cannot be changed. */
  tiles: EditedTile[];
  discarded: Face[];
  /** By seat. */
  tallies: Partial<Record<Tally, number[]>>;
  turn: number;
}

/** By side, clockwise from the north. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const TERRAINS: Record<FigureKind, Terrain[]> = {
  follower: ["road", "city", "cloister", "field"],
  big: ["road", "city", "cloister", "field"],
  abbot: ["cloister", "garden"],
  builder: ["road", "city"],
  pig: ["field"],
};

export function emptySetup(options: Options): Setup {
  const kind = (options.river && allKinds().find(({ isSpring }) => isSpring)) || kindNamed("D");
  const start = { x: 0, y: 0, face: { kind, garden: false, turns: 0 } };
  return { tiles: [start], discarded: [], tallies: {}, turn: 0 };
}

/** The position of a game, unless the options have another start tile. */
export function setupOf(game: GameState, options: Options): Setup {
  const empty = emptySetup(options);
  if (game.tiles[0]?.face.kind !== empty.tiles[0]?.face.kind) return empty;
  // The position lies between two turns, so a tile that waits for its figure goes back.
  const tiles = game.tiles
    .filter((tile) => tile !== game.inHand?.laid)
    .map((tile) => {
      const placed = game.figures.find(({ place }) => place.tile === tile);
      const figure = placed && {
        seat: placed.seat,
        kind: placed.kind,
        position: placed.place.position,
      };
      return { ...tile, figure };
    });
  const goods = GOODS.map((kind, index) => [
    kind,
    game.players.map(({ goods }) => goods[index]?.[1] ?? 0),
  ]);
  return {
    tiles,
    discarded: game.drawn.filter(({ discarded }) => discarded).map(({ face }) => face),
    tallies: { scores: game.players.map(({ score }) => score), ...Object.fromEntries(goods) },
    turn: game.current ?? 0,
  };
}

export function writeSetup(setup: Setup, options: Options, seats: number): string {
  const tiles = setup.tiles.slice(1).map(({ face, x, y, figure }) => {
    const words = [deckName(face), x, y, `R${90 * face.turns}`];
    if (figure && figure.seat < seats) {
      words.push(figure.seat, figure.position);
      if (figure.kind !== "follower") words.push(figure.kind);
    }
    return words.join(" ");
  });
  const tallies = talliesIn(options).flatMap((name) => {
    const numbers = Array.from({ length: seats }, (_, seat) => setup.tallies[name]?.[seat] ?? 0);
    return numbers.some((number) => number !== 0) ? [name, ...numbers].join(" ") : [];
  });
  return [
    ...tiles,
    ...setup.discarded.map((face) => `${deckName(face)} discarded`),
    ...tallies,
    ...(setup.turn > 0 && setup.turn < seats ? [`turn ${setup.turn}`] : []),
  ].join(", ");
}

/** Whether one of an expansion's rules is in play. */
function hasRule(options: Options, rule: string, expansion: string): boolean {
  const names = (option: string) => `${options[option] ?? ""}`.split(/[ ,]+/).includes(rule);
  return (options[expansion] === true || names("with")) && !names("without");
}

export function talliesIn(options: Options): Tally[] {
  return hasRule(options, "goods", "traders") ? ["scores", ...GOODS] : ["scores"];
}

export function spotsFor(face: Face, kind: FigureKind, options: Options): Segment[] {
  return segmentsOf(face).filter(
    ({ type }) => TERRAINS[kind].includes(type) && (type !== "field" || options.farmers !== false),
  );
}

export function figureKindsIn(options: Options): FigureKind[] {
  const inPlay = {
    follower: true,
    big: hasRule(options, "big", "inns"),
    abbot: options.abbot === true,
    builder: hasRule(options, "builder", "traders"),
    pig: hasRule(options, "pig", "traders"),
  };
  return (Object.keys(inPlay) as FigureKind[]).filter((kind) => inPlay[kind]);
}

function neighboursOf({ x, y }: Cell): Cell[] {
  return STEPS.map(([east, south]) => ({ x: x + east, y: y + south }));
}

/** The tiles' cells and the empty ones beside them, in reading order. */
export function cellsAround(tiles: readonly LaidTile[]): Cell[] {
  const cells = tiles.flatMap(({ x, y }) => [{ x, y }, ...neighboursOf({ x, y })]);
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()].sort(inReadingOrder);
}

/** The face in each rotation in which its edges match the cell's neighbours. */
export function fittingFaces(face: Face, cell: Cell, tiles: readonly LaidTile[]): Face[] {
  const neighbours = neighboursOf(cell).map((at) => tiles.find((tile) => sameCell(tile, at)));
  return Array.from({ length: face.kind.rotations }, (_, turns) => ({ ...face, turns })).filter(
    (turned) =>
      neighbours.every(
        (other, side) => !other || edgeOf(other.face, (side + 2) % 4) === edgeOf(turned, side),
      ),
  );
}

/** The kinds of tile of which the pile still has a copy. */
export function remainingFaces({ tiles, discarded }: Setup, options: Options) {
  const used = [...tiles.map(({ face }) => face), ...discarded];
  return allKinds()
    .filter(({ set }) => set === "base" || options[set] === true)
    .flatMap((kind) => {
      const gardens = options.abbot === true ? kind.gardens : 0;
      return [false, true].map((garden) => {
        const isCopy = (face: Face) =>
          face.kind === kind && (gardens > 0 && face.garden) === garden;
        const copies = (garden ? gardens : kind.count - gardens) - used.filter(isCopy).length;
        return { face: { kind, garden, turns: 0 }, copies };
      });
    })
    .filter(({ copies }) => copies > 0);
}
