import type { Schemas } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import { memoize } from "../../../api/viewProperties";
import type { BoardProps } from "../../../app/game";
import { callTool } from "../../../features/tools/api";
import { type Cell, type GameState, sameCell, segmentAt, type TilePosition } from "./gameState";
import { deckName, type Edge, type Terrain } from "./tiles";

// What the server tells about a map on demand. docs/carcassonne.md describes the fields. The
// schema has terrains and edges as strings, which these types narrow.

type Options = BoardProps["options"];

export interface MapDetails extends Pick<Schemas["MapAnswer"], "remaining"> {
  features: MapFeature[];
  placements: (Omit<Schemas["TilePlacement"], "features"> & { features: AffectedFeature[] })[];
  empty_cells: (Omit<Schemas["EmptyCell"], "needs"> & { needs: (Edge | null)[] })[];
}
export type MapFeature = Schemas["MapFeature"] & { type: Terrain };
export type AffectedFeature = Schemas["AffectedFeature"] & { type: Terrain };
export type FeatureSummary = Omit<MapFeature, "segments" | "missing_cells">;

/** Each of `tiles` is `TILE [X Y ROTATION [SEAT POSITION FIGURE]]`. The start tile is left out. */
export function askAboutMap(tiles: readonly string[], options: Options): Promise<MapDetails> {
  return callTool("carcassonne_map", { tiles, options }) as Promise<MapDetails>;
}

const requestFor = memoize((_: GameState): { answer?: Promise<MapDetails> } => ({}));

/** Asks the server once for each view, or again after a failure. */
export function fetchMapDetails(game: GameState, options: Options): Promise<MapDetails> {
  const request = requestFor(game);
  request.answer ??= askAboutMap(tileEntries(game), options).catch((error) => {
    request.answer = undefined;
    throw error;
  });
  return request.answer;
}

/** The last answer stays until the next one has come, and `isCurrent` tells them apart. */
export function useMapDetails(game: GameState, options: Options, isNeeded: boolean) {
  const { data, failure } = useFetch(
    async () => (isNeeded ? { game, details: await fetchMapDetails(game, options) } : null),
    isNeeded && game,
  );
  return { details: data?.details, isCurrent: data?.game === game, failure };
}

export function featureAt({ features }: MapDetails, cell: Cell, position: number) {
  return features.find(({ segments }) =>
    segments.some((one) => one.x === cell.x && one.y === cell.y && one.position === position),
  );
}

/** The parts of the finished cities that a field touches. */
export function finishedCitiesAt(
  game: GameState,
  details: MapDetails,
  field: readonly TilePosition[],
): TilePosition[] {
  const cities = new Set(
    field.flatMap((place) =>
      segmentAt(place).cities.map((city) => featureAt(details, place.tile, city)),
    ),
  );
  return [...cities]
    .flatMap((city) => (city?.complete ? city.segments : []))
    .flatMap((part) => {
      const tile = game.tiles.find((one) => sameCell(one, part));
      return tile ? { tile, position: part.position } : [];
    });
}

function tileEntries({ drawn, figures }: GameState): string[] {
  return drawn.slice(1).map(({ face, laid, discarded }) => {
    const figure = figures.find(({ place }) => place.tile === laid);
    return [
      deckName(face),
      ...(discarded ? ["discarded"] : []),
      ...(laid ? [laid.x, laid.y, `R${90 * face.turns}`] : []),
      ...(figure ? [figure.seat, figure.place.position, figure.kind] : []),
    ].join(" ");
  });
}
