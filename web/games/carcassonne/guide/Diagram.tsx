import { useFetch } from "../../../api/useFetch";
import { capitalize } from "../../../i18n/format";
import { extent } from "../map/camera";
import { FieldTints, MapFigure } from "../map/Overlays";
import {
  type Cell,
  cellKey,
  type FigureKind,
  type LaidTile,
  sameCell,
  turnsOf,
} from "../model/gameState";
import { askAboutMap, featureAt } from "../model/mapDetails";
import type { Terrain } from "../model/tiles";
import { kindNamed } from "../model/tileTable";
import { SeatMark } from "../pieces/Figure";
import { Tile } from "../pieces/Tile";
import { describeSum, NAMES } from "../text/words";

/** In CSS pixels, as in the style sheet. */
const WIDEST_TILE = 108;

/** The beginning of a game of two. A test plays each one, and compares what it pays. */
export interface Example {
  expansion?: string;
  /** The start tile, if it is not D. */
  start?: string;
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
  const last = tiles.at(-1);
  const tintsFields = example.scorings.some(({ type }) => type === "field");
  const { data: details, failure } = useFetch(
    async () => (choosing || tintsFields ? askAboutExample(example, choosing) : null),
    example,
  );
  const cellOptions = [
    ...new Map(details?.placements.map((cell) => [cellKey(cell), cell])).values(),
  ];
  const scored = figures.flatMap(({ seat, place }) => {
    const feature = details && featureAt(details, place.tile, place.position);
    if (!feature) return [];
    const places = feature.segments.flatMap(({ position, ...cell }) =>
      tiles.filter((tile) => sameCell(tile, cell)).map((tile) => ({ tile, position })),
    );
    return { type: feature.type, places, owners: [seat] };
  });
  const cells = [...tiles, ...cellOptions];
  const [west, east] = extent(cells, "x");
  const [north, south] = extent(cells, "y");
  const at = ({ x, y }: Cell) => ({ gridArea: `${y - north + 1} / ${x - west + 1}` });
  return (
    <>
      <div class="land-diagram" style={{ "--columns": east - west }} aria-hidden="true">
        {cellOptions.map((cell) => (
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
          <FieldTints features={scored} />
          {figures.map((figure) => (
            <MapFigure key={cellKey(figure.place.tile)} {...figure} />
          ))}
        </svg>
      </div>
      {failure && <p class="failure">{failure}</p>}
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

/** With `choosing`, the last tile is only drawn, so that the answer has its placements. */
function askAboutExample({ expansion, turns }: Example, choosing = false) {
  const entries = turns.map((turn, index) =>
    turn.split(" ", choosing && index === turns.length - 1 ? 1 : 4).join(" "),
  );
  return askAboutMap(entries, expansion ? { [expansion]: true } : {});
}

function layOut({ start = "D", turns }: Example) {
  const tiles = [laidOf([start, "0", "0"])];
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

function laidOf([name = "", x, y, rotation]: string[]): LaidTile {
  const kind = kindNamed(name.replace(/g$/, ""));
  const face = { kind, garden: name.endsWith("g"), turns: turnsOf(rotation) };
  return { x: Number(x), y: Number(y), face };
}
