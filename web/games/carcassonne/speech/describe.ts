import type { Passage } from "../../../app/speech";
import { capitalize, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import {
  type Cell,
  type Feature,
  type GameState,
  inReadingOrder,
  type PlacedFigure,
  type Player,
  sameCell,
  segmentAt,
} from "../model/gameState";
import { featureAt, type MapDetails, type MapFeature } from "../model/mapDetails";
import {
  distinctTurns,
  EDGES,
  type Edge,
  type Face,
  QUARTER_TURNS,
  sidesWith,
} from "../model/tiles";
import {
  cellWords,
  describeFace,
  describeSupply,
  describeWorth,
  figureOn,
  goodsCount,
  nameOf,
  namesOf,
  pointCount,
  scoringInFull,
  TURN_NAMES,
  towards,
} from "../text/words";
import { describePlacement, describeSpots, describeSummary, effectsOf } from "./features";

/** The passages about this turn come first, and the whole map comes last. */
export function describe(game: GameState, details: MapDetails, seat: number | null): Passage[] {
  if (game.tiles.length === 0) return [];
  const claimed = [...game.features].sort((one, other) => other.points - one.points);
  const scorings = [...game.scorings].reverse();
  return [
    { heading: t("The turn"), lines: turnLines(game, seat) },
    ...tilePassages(game, details),
    { heading: t("Players"), lines: game.players.map((player) => playerLine(game, player)) },
    {
      heading: t("Held features"),
      lines: claimed.flatMap((feature) => featureLine(game, details, feature)),
    },
    { heading: t("Free features"), lines: game.over ? [] : freeLines(game, details) },
    {
      heading: t("Scored"),
      lines: scorings.map((one) => scoringInFull(game, one)),
    },
    { heading: t("The map"), lines: mapLines(game) },
    { heading: t("Empty cells"), lines: game.over ? [] : emptyCellLines(details) },
  ];
}

function turnLines(game: GameState, seat: number | null): string[] {
  const { current, inHand, tilesLeft: count, extraTurn } = game;
  if (current === null) return [t("The game is over")];
  const own = !inHand
    ? t("Draw a tile")
    : inHand.laid
      ? t("Place a follower?")
      : t("Lay your tile");
  return [
    current === seat ? own : t("{name} is playing", { name: nameOf(game, current) }),
    ...(extraTurn ? [t("A second turn, thanks to the builder")] : []),
    t("{count, plural, one {{count} tile left} other {{count} tiles left}}", { count }),
  ];
}

function tilePassages(game: GameState, details: MapDetails): Passage[] {
  const { inHand } = game;
  if (!inHand) return [];
  if (inHand.laid)
    return [{ heading: t("Spots on the laid tile"), lines: describeSpots(game, () => true) }];
  const places = details.placements
    .map((placement) => ({ placement, effects: effectsOf(game, placement.features) }))
    .sort((one, other) => (other.effects[0]?.importance ?? 0) - (one.effects[0]?.importance ?? 0));
  return [
    { heading: t("The drawn tile"), lines: faceLines(inHand.face) },
    {
      heading: t("Places where it fits"),
      lines: places.map(({ placement, effects }) => describePlacement(placement, effects)),
    },
  ];
}

function faceLines(face: Face): string[] {
  const edges = edgesOf((edge) => sidesWith(face, edge));
  return [
    t("Edges: {edges}.", { edges }),
    ...distinctTurns(face.kind, QUARTER_TURNS).map((turns) =>
      t("{turned}: {tile}.", {
        turned: capitalize(TURN_NAMES[turns] ?? ""),
        tile: describeFace({ ...face, turns }),
      }),
    ),
  ];
}

function edgesOf(sides: (edge: Edge) => number[]): string {
  return joinWithCommas(EDGES.map((edge) => sides(edge).length > 0 && towards(edge, sides(edge))));
}

function playerLine(game: GameState, player: Player): string {
  const { seat, score, projected, lastTile } = player;
  const values = { name: nameOf(game, seat), points: pointCount(score) };
  const goods = joinWithCommas(player.goods.filter(([, count]) => count > 0).map(goodsCount));
  return [
    game.over
      ? t("{name}: {points}.", values)
      : t("{name}: {points}, and {projected} if the game ended now.", { ...values, projected }),
    describeSupply(player),
    goods && t("Goods: {goods}.", { goods }),
    lastTile && t("Last tile at {cell}.", { cell: cellWords(lastTile) }),
  ]
    .filter(Boolean)
    .join(" ");
}

function featureLine(game: GameState, details: MapDetails, feature: Feature): string[] {
  const [place] = feature.places;
  const summary = place && featureAt(details, place.tile, place.position);
  if (!summary) return [];
  const figures = game.figures.filter((figure) => figure.feature === feature);
  const contested = figures.some(({ seat }) => !feature.owners.includes(seat));
  const sentences = [
    t("{feature}. {worth}.", {
      feature: capitalize(describeSummary(game, summary)),
      worth: describeWorth(game, feature),
    }),
    contested && t("The majority: {names}.", { names: namesOf(game, feature.owners) }),
    t("Figures at {cells}.", { cells: cellNames(figures.map(({ place }) => place.tile)) }),
    !game.over && describeMissingCells(summary),
  ];
  return [sentences.filter(Boolean).join(" ")];
}

/** The unfinished roads and cities that nobody holds, the largest first. */
function freeLines(game: GameState, { features }: MapDetails): string[] {
  return features
    .filter(
      ({ type, complete, strengths }) =>
        (type === "road" || type === "city") && !complete && !strengths,
    )
    .sort((one, other) => other.segments.length - one.segments.length)
    .map((summary) => {
      const feature = capitalize(describeSummary(game, summary));
      return `${t("{feature}.", { feature })} ${describeMissingCells(summary)}`;
    });
}

function describeMissingCells({ missing_cells }: MapFeature): string {
  return missing_cells.length > 0 ? t("Open at {cells}.", { cells: cellNames(missing_cells) }) : "";
}

function cellNames(cells: readonly Cell[]): string {
  return joinWithCommas([...cells].sort(inReadingOrder).map(cellWords));
}

function mapLines(game: GameState): string[] {
  const figureLine = ({ seat, kind, place }: PlacedFigure) =>
    t("{name}: {figure}.", {
      name: nameOf(game, seat),
      figure: figureOn(kind, segmentAt(place).type),
    });
  return [...game.tiles]
    .sort(inReadingOrder)
    .map((tile) =>
      [
        t("Tile at {cell}: {tile}.", { cell: cellWords(tile), tile: describeFace(tile.face) }),
        ...game.figures.filter(({ place }) => sameCell(place.tile, tile)).map(figureLine),
      ].join(" "),
    );
}

function emptyCellLines(details: MapDetails): string[] {
  return details.empty_cells.map(({ needs, ...cell }) => {
    const edges = edgesOf((edge) => needs.flatMap((need, side) => (need === edge ? side : [])));
    return t("A tile at {cell} needs: {edges}.", { cell: cellWords(cell), edges });
  });
}
