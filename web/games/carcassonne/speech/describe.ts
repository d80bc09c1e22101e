import type { Passage } from "../../../app/speech";
import { capitalize, joinWithCommas } from "../../../i18n/format";
import { Atlas, inReadingOrder, placesOn, type Region, segmentAt } from "../model/atlas";
import { placementsOf } from "../model/fit";
import { type Cell, type Feature, type Land, type Player, type Standing, sameCell } from "../model/gameState";
import { t } from "../locales";
import { distinctTurns, EDGES, type Edge, type Face, QUARTER_TURNS, sidesWith } from "../model/tiles";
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
import {
  type Country,
  describePlacement,
  describeRegion,
  describeSpot,
  effectsOf,
  figuresIn,
  spotsOn,
} from "./features";

/** What the turn needs comes first, and the whole map last. */
export function describe(land: Country, seat: number | null): Passage[] {
  if (land.tiles.length === 0) return [];
  const atlas = new Atlas(land.tiles);
  const claimed = [...land.features].sort((one, other) => other.points - one.points);
  const scorings = [...land.scorings].reverse();
  return [
    { heading: t("The turn"), lines: turnLines(land, seat) },
    ...tilePassages(land, atlas),
    { heading: t("Players"), lines: land.players.map((player) => playerLine(land, player)) },
    {
      heading: t("Held features"),
      lines: claimed.flatMap((feature) => featureLine(land, atlas, feature)),
    },
    { heading: t("Free features"), lines: land.over ? [] : freeLines(land, atlas) },
    {
      heading: t("Scored"),
      lines: scorings.map((one) => scoringInFull(land, one)),
    },
    { heading: t("The map"), lines: mapLines(land) },
    { heading: t("Empty cells"), lines: land.over ? [] : hollowLines(atlas) },
  ];
}

function turnLines(land: Land, seat: number | null): string[] {
  const { current, inHand, tilesLeft: count, extraTurn } = land;
  if (current === null) return [t("The game is over")];
  const own = !inHand
    ? t("Draw a tile")
    : inHand.laid
      ? t("Place a follower?")
      : t("Lay your tile");
  return [
    current === seat ? own : t("{name} is playing", { name: nameOf(land, current) }),
    ...(extraTurn ? [t("A second turn, thanks to the builder")] : []),
    t("{count, plural, one {{count} tile left} other {{count} tiles left}}", { count }),
  ];
}

function tilePassages(land: Country, atlas: Atlas): Passage[] {
  const { inHand } = land;
  if (!inHand) return [];
  if (inHand.laid) {
    const lines = spotsOn(land, inHand.laid).map((place) => describeSpot(land, atlas, place));
    return [{ heading: t("Spots on the laid tile"), lines }];
  }
  const places = placementsOf(inHand.face, atlas)
    .map((tile) => ({ tile, effects: effectsOf(land, atlas, tile) }))
    .sort((one, other) => (other.effects[0]?.weight ?? 0) - (one.effects[0]?.weight ?? 0));
  return [
    { heading: t("The drawn tile"), lines: faceLines(inHand.face) },
    {
      heading: t("Places where it fits"),
      lines: places.map(({ tile, effects }) => describePlacement(tile, effects)),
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

function playerLine(land: Land, player: Player): string {
  const { seat, score, projected, lastTile } = player;
  const values = { name: nameOf(land, seat), points: pointCount(score) };
  const goods = joinWithCommas(player.goods.filter(([, count]) => count > 0).map(goodsCount));
  return [
    land.over
      ? t("{name}: {points}.", values)
      : t("{name}: {points}, and {projected} if the game ended now.", { ...values, projected }),
    describeSupply(player),
    goods && t("Goods: {goods}.", { goods }),
    lastTile && t("Last tile at {cell}.", { cell: cellWords(lastTile) }),
  ]
    .filter(Boolean)
    .join(" ");
}

function featureLine(land: Land, atlas: Atlas, feature: Feature): string[] {
  return atlas.regionsAt(feature.places.slice(0, 1)).map((region) => {
    const figures = figuresIn(land, region);
    const contested = figures.some(({ seat }) => !feature.owners.includes(seat));
    return [
      t("{feature}. {worth}.", {
        feature: capitalize(describeRegion(land, atlas, region)),
        worth: describeWorth(land, feature),
      }),
      contested && t("The majority: {names}.", { names: namesOf(land, feature.owners) }),
      t("Figures at {cells}.", { cells: cellNames(figures.map(({ place }) => place.tile)) }),
      !land.over && gapsOf(region),
    ]
      .filter(Boolean)
      .join(" ");
  });
}

/** The roads and cities that a follower could still take, the largest first. */
function freeLines(land: Land, atlas: Atlas): string[] {
  return atlas
    .regionsAt(land.tiles.flatMap(placesOn))
    .filter(({ type, gaps }) => (type === "road" || type === "city") && gaps.length > 0)
    .filter((region) => figuresIn(land, region).length === 0)
    .sort((one, other) => other.places.length - one.places.length)
    .map((region) => {
      const feature = capitalize(describeRegion(land, atlas, region));
      return `${t("{feature}.", { feature })} ${gapsOf(region)}`;
    });
}

function gapsOf({ type, gaps }: Region): string {
  if (type === "field" || gaps.length === 0) return "";
  return t("Open at {cells}.", { cells: cellNames(gaps) });
}

function cellNames(cells: readonly Cell[]): string {
  return joinWithCommas([...cells].sort(inReadingOrder).map(cellWords));
}

function mapLines(land: Land): string[] {
  const figureLine = ({ seat, kind, place }: Standing) =>
    t("{name}: {figure}.", {
      name: nameOf(land, seat),
      figure: figureOn(kind, segmentAt(place).type),
    });
  return [...land.tiles]
    .sort(inReadingOrder)
    .map((tile) =>
      [
        t("Tile at {cell}: {tile}.", { cell: cellWords(tile), tile: describeFace(tile.face) }),
        ...land.figures.filter(({ place }) => sameCell(place.tile, tile)).map(figureLine),
      ].join(" "),
    );
}

function hollowLines(atlas: Atlas): string[] {
  return atlas.hollows().map(({ needs, ...cell }) => {
    const edges = edgesOf((edge) => needs.flatMap((need, side) => (need === edge ? side : [])));
    return t("A tile at {cell} needs: {edges}.", { cell: cellWords(cell), edges });
  });
}
