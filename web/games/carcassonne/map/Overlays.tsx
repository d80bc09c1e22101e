import type { Point } from "../art/geometry";
import { anchorOf, shapeOf } from "../art/layout";
import {
  type Cell,
  cellKey,
  type Feature,
  type FigureKind,
  type LaidTile,
  placeKey,
  type Scoring,
  segmentAt,
  type TilePosition,
} from "../model/gameState";
import { FigureShape } from "../pieces/Figure";

// What lies over the tiles, as SVG in a tile's units.

/** A hatching for each seat, so that owners differ by more than colour. */
const HATCHES = [
  "M-3 3l6-6M0 12 12 0M9 15l6-6",
  "M-3 9l6 6M0 0l12 12M9-3l6 6",
  "M2 3h2M8 9h2",
  "M0 6h12",
  "M6 0v12",
  "M3 6h6M6 3v6",
];

/** Where on the map a figure stands, in cells. */
export function pointAt({ tile, position }: TilePosition): Point {
  const { x, y } = anchorOf(tile.face, position);
  return { x: tile.x + x / 100, y: tile.y + y / 100 };
}

function moveTo({ x, y }: Point): string {
  return `translate(${x * 100} ${y * 100})`;
}

function SegmentArea({ place, fill }: { place: TilePosition; fill?: string }) {
  const { tile, position } = place;
  const transform = `${moveTo(tile)} rotate(${tile.face.turns * 90} 50 50)`;
  return <path d={shapeOf(tile.face, position)?.region()} transform={transform} fill={fill} />;
}

export function FieldTints({
  features,
}: {
  features: readonly Omit<Feature, "points" | "shares">[];
}) {
  const fields = features.filter(({ type }) => type === "field");
  // A pattern turns with its tile, so each has a copy that is turned back.
  const patterns = [...new Set(fields.flatMap(({ owners }) => owners))].flatMap((seat) =>
    [0, 1, 2, 3].map((turns) => (
      <pattern
        key={`${seat} ${turns}`}
        id={`land-hatch-${seat}-${turns}`}
        data-colour={seat}
        width="12.5"
        height="12.5"
        viewBox="0 0 12 12"
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${-90 * turns} 50 50)`}
      >
        <rect width="12" height="12" />
        <path d={HATCHES[seat]} />
      </pattern>
    )),
  );
  return (
    <g class="land-tints">
      {patterns}
      {fields.flatMap(({ owners, places }) =>
        owners.flatMap((seat) =>
          places.map((place) => (
            <SegmentArea
              key={`${seat} ${placeKey(place)}`}
              place={place}
              fill={`url(#land-hatch-${seat}-${place.tile.face.turns})`}
            />
          )),
        ),
      )}
    </g>
  );
}

export function HighlightedSegments({
  places,
  farmed,
}: {
  places: readonly TilePosition[];
  farmed?: boolean;
}) {
  return (
    <g class={farmed ? "land-farmed" : "land-light"}>
      {places.map((place) => (
        <SegmentArea key={placeKey(place)} place={place} />
      ))}
    </g>
  );
}

export function Crosses({ cells }: { cells: readonly Cell[] }) {
  return cells.map((cell) => (
    <path
      key={cellKey(cell)}
      class="land-cross"
      transform={moveTo(cell)}
      d="M32 32 68 68M68 32 32 68"
    />
  ));
}

export function LastTile({ tile, seat }: { tile: LaidTile; seat: number }) {
  const corners = "M2 26V2h24M74 2h24v24M98 74v24H74M26 98H2V74";
  return (
    <g class="land-last" data-colour={seat} transform={moveTo(tile)}>
      <rect x="1" y="1" width="98" height="98" />
      <path class="land-last-halo" d={corners} />
      <path d={corners} />
      <g transform="translate(98 2) scale(0.62)">
        <circle r="18" />
        <FigureShape seat={seat} kind="follower" />
      </g>
    </g>
  );
}

interface MapFigureProps {
  seat: number;
  kind: FigureKind;
  place: TilePosition;
  /** Chosen or sent, but not yet on the server's map. */
  tentative?: boolean;
  /** Whether it is being animated off the map. */
  going?: boolean;
}

export function MapFigure({ seat, kind, place, tentative, going }: MapFigureProps) {
  const inField = segmentAt(place).type === "field";
  return (
    <g transform={moveTo(pointAt(place))}>
      <g class="land-standing" data-tentative={tentative} data-going={going}>
        <FigureShape seat={seat} kind={kind} inField={inField} />
      </g>
    </g>
  );
}

/** A scoring's points, over the middle of its feature. */
export function Points({ scoring: { places, points, seats } }: { scoring: Scoring }) {
  const middle = places[Math.floor(places.length / 2)];
  if (!middle) return null;
  return (
    <g transform={moveTo(pointAt(middle))} data-colour={seats[0]}>
      <text class="land-points">+{points}</text>
    </g>
  );
}
