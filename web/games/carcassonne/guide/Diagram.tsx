import { capitalize } from "../../../i18n/format";
import { Atlas, distinctCells, segmentAt } from "../model/atlas";
import { SeatMark } from "../pieces/Figure";
import { placementsOf } from "../model/fit";
import { type Cell, cellKey, type FigureKind, type Laid, turnsOf } from "../model/gameState";
import { extent } from "../map/camera";
import { StandingFigure, Tints } from "../map/Overlays";
import { Tile } from "../pieces/Tile";
import { allKinds, isSpring, kindNamed, type Terrain } from "../model/tiles";
import { describeSum, NAMES } from "../text/words";

/** In CSS pixels, as in the style sheet. */
const WIDEST_TILE = 108;

/** The beginning of a game of two. A test plays each one, and compares what it pays. */
export interface Example {
  expansion?: string;
  /** Whether the game ends after these turns. */
  final?: boolean;
  /** Each is a tile as a `deck` names it, its cell and rotation, and any position and figure. */
  turns: string[];
  scorings: { type: string; seats: number[]; sum: string }[];
}

interface DiagramProps {
  example: Example;
  /** Whether the last tile is still held, with the other cells where it fits. */
  choosing?: boolean;
}

/** A small map, with its figures still on it and its sums below. */
export function Diagram({ example, choosing }: DiagramProps) {
  const { tiles, figures } = layOut(example);
  const atlas = new Atlas(tiles);
  const last = tiles.at(-1);
  const openings = choosing && last ? placementsOf(last.face, new Atlas(tiles.slice(0, -1))) : [];
  const scored = figures
    .filter(({ place }) => example.scorings.some(({ type }) => type === segmentAt(place).type))
    .map(({ seat, place }) => ({ ...atlas.regionAt(place), owners: [seat] }));
  const cells = [...tiles, ...openings];
  const [west, east] = extent(cells, "x");
  const [north, south] = extent(cells, "y");
  const at = ({ x, y }: Cell) => ({ gridArea: `${y - north + 1} / ${x - west + 1}` });
  return (
    <>
      <div class="land-diagram" style={{ "--columns": east - west }} aria-hidden="true">
        {distinctCells(openings).map((cell) => (
          <div key={`free ${cellKey(cell)}`} class="land-diagram-free" style={at(cell)} />
        ))}
        {tiles.map((tile) => (
          <div
            key={cellKey(tile)}
            style={at(tile)}
            data-held={(choosing && tile === last) || undefined}
          >
            <Tile face={tile.face} size={WIDEST_TILE} lazy />
          </div>
        ))}
        <svg
          viewBox={[west, north, east - west, south - north].map((one) => 100 * one).join(" ")}
          aria-hidden="true"
        >
          <Tints features={scored} />
          {figures.map((figure) => (
            <StandingFigure key={cellKey(figure.place.tile)} {...figure} />
          ))}
        </svg>
      </div>
      {example.scorings.length > 0 && (
        <ul class="land-sums">
          {example.scorings.map(({ type, seats, sum }) => (
            <li key={sum}>
              {seats.map((seat) => (
                <SeatMark key={seat} seat={seat} />
              ))}
              <strong>{capitalize(NAMES[type as Terrain])}</strong> <span>{describeSum(sum)}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function layOut({ expansion, turns }: Example) {
  const spring = expansion === "river" ? allKinds().find(isSpring) : undefined;
  const tiles = [laidOf([spring?.name ?? "D", "0", "0"])];
  const figures = turns.flatMap((turn, index) => {
    const words = turn.split(" ");
    const [position, kind = "follower"] = words.slice(4);
    const tile = laidOf(words);
    tiles.push(tile);
    if (!position) return [];
    const place = { tile, position: Number(position) };
    return { seat: index % 2, kind: kind as FigureKind, place };
  });
  return { tiles, figures };
}

function laidOf([name = "", x, y, rotation]: string[]): Laid {
  const kind = kindNamed(name.replace(/g$/, ""));
  const face = { kind, garden: name.endsWith("g"), turns: turnsOf(rotation) };
  return { x: Number(x), y: Number(y), face };
}
