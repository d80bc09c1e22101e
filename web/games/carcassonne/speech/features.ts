import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import {
  Atlas,
  distinctCells,
  isComplete,
  placeKey,
  placesOn,
  type Region,
  segmentAt,
} from "../model/atlas";
import { type Laid, type Land, type Place, type Standing, sameCell } from "../model/gameState";
import { t } from "../locales";
import { GOODS } from "../model/tiles";
import {
  cellWords,
  describeSegment,
  goodsCount,
  NAMES,
  nameOf,
  pennantCount,
  TURN_NAMES,
  tileCount,
} from "../text/words";

// What one sees of the map at a glance, in words.

const WEIGHTS = { follower: 1, abbot: 1, big: 2, builder: 0, pig: 0 };

/** A land, and whether its fields can be claimed. If not, they are not worth a word. */
export interface Country extends Land {
  farmers: boolean;
}

/** What a tile does to a region that was there before it. */
interface Effect {
  sentence: string;
  /** The larger, the more it matters. */
  weight: number;
}

export function spotsOn({ farmers }: Country, tile: Laid): Place[] {
  return placesOn(tile).filter((place) => farmers || segmentAt(place).type !== "field");
}

export function figuresIn({ figures }: Land, { places }: Region): Standing[] {
  const keys = new Set(places.map(placeKey));
  return figures.filter(({ place }) => keys.has(placeKey(place)));
}

/** "city of Ann ×2 and Bob". */
function regionName(land: Land, region: Region): string {
  const figures = figuresIn(land, region);
  const holders = land.players.flatMap(({ seat }) => {
    const own = figures.filter((figure) => figure.seat === seat);
    const weight = own.reduce((sum, { kind }) => sum + WEIGHTS[kind], 0);
    return weight === 0 ? [] : `${nameOf(land, seat)}${weight > 1 ? ` ×${weight}` : ""}`;
  });
  const terrain = NAMES[region.type];
  if (holders.length === 0) return t("unclaimed {terrain}", { terrain });
  return t("{terrain} of {names}", { terrain, names: formatList(holders) });
}

/** "city of Ann, 3 tiles, 1 pennant, 2 open ends". */
export function describeRegion(land: Land, atlas: Atlas, region: Region): string {
  return joinWithCommas([regionName(land, region), sizeOf(atlas, region)]);
}

function sizeOf(atlas: Atlas, region: Region): string {
  const { type, places, gaps } = region;
  if (type === "cloister" || type === "garden") {
    return t("{count} of 9 tiles", { count: 9 - gaps.length });
  }
  if (type === "field") {
    const cities = atlas.citiesBeside(region);
    const count = cities.filter(isComplete).length;
    const unfinished = cities.length - count;
    return joinWithCommas([
      t("{count, plural, one {{count} finished city} other {{count} finished cities}}", { count }),
      unfinished > 0 &&
        t("{count, plural, one {{count} unfinished city} other {{count} unfinished cities}}", {
          count: unfinished,
        }),
    ]);
  }
  const segments = places.map(segmentAt);
  const pennants = segments.filter(({ pennant }) => pennant).length;
  return joinWithCommas([
    tileCount(distinctCells(places.map(({ tile }) => tile)).length),
    pennants > 0 && pennantCount(pennants),
    segments.some(({ inn }) => inn) && t("an inn"),
    segments.some(({ cathedral }) => cathedral) && t("a cathedral"),
    ...GOODS.map((goods) => {
      const count = segments.filter((segment) => segment.goods === goods).length;
      return count > 0 && goodsCount([goods, count]);
    }),
    gaps.length > 0 &&
      t("{count, plural, one {{count} open end} other {{count} open ends}}", {
        count: gaps.length,
      }),
  ]);
}

/** What a tile does to the map `before` it, with the figures of `land`. The weightiest is first. */
export function effectsOf(land: Country, before: Atlas, tile: Laid): Effect[] {
  const after = before.with(tile);
  const isHeld = (region: Region) => figuresIn(land, region).length > 0;
  const cloisters = after
    .around(tile)
    .flatMap(placesOn)
    .filter((place) => ["cloister", "garden"].includes(segmentAt(place).type));
  const touched = [
    ...after.regionsAt(spotsOn(land, tile)),
    ...after.regionsAt(cloisters).filter(isHeld),
  ];

  function effectOn(region: Region): Effect[] {
    const parts = before.regionsAt(region.places.filter((place) => !sameCell(place.tile, tile)));
    const held = parts.filter(isHeld).length;
    const effect = (say: (feature: string) => string, weight: number) => [
      { sentence: say(describeRegion(land, after, region)), weight: weight + held },
    ];
    if (isComplete(region))
      return effect((feature) => t("Completes the {feature}.", { feature }), 6);
    if (held > 1) return effect((feature) => t("Unites into one {feature}.", { feature }), 2);
    // Nearly every tile adds to some field. That matters where a farmer could still earn by it.
    const farmable = () => held === 0 && after.citiesBeside(region).some(isComplete);
    if (parts.length === 0 || (region.type === "field" && !farmable())) return [];
    return effect((feature) => t("Extends the {feature}.", { feature }), 1);
  }
  return touched.flatMap(effectOn).sort((one, other) => other.weight - one.weight);
}

/** "Cell 1 0, turned left. Completes the unclaimed city, 2 tiles." */
export function describePlacement(tile: Laid, effects: readonly Effect[]): string {
  const turned = TURN_NAMES[tile.face.turns] ?? "";
  const sentences = effects.map(({ sentence }) => sentence).join(" ");
  const where = t("Cell {cell}, {turned}.", { cell: cellWords(tile), turned });
  return `${where} ${sentences || t("Joins no road or city.")}`;
}

export function describeChoice(land: Country, tile: Laid): string {
  return describePlacement(tile, effectsOf(land, new Atlas(land.tiles), tile));
}

/** "Spot 2, city to the west. Unclaimed city, 2 tiles." */
export function describeSpot(land: Land, atlas: Atlas, place: Place): string {
  return t("Spot {number}, {part}. {feature}.", {
    number: place.position,
    part: describeSegment(place.tile.face, segmentAt(place)),
    feature: capitalize(describeRegion(land, atlas, atlas.regionAt(place))),
  });
}
