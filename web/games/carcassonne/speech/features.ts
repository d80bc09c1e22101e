import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { type GameState, turnsOf } from "../model/gameState";
import type { AffectedFeature, FeatureSummary, MapDetails } from "../model/mapDetails";
import { GOODS, type Segment, segmentsOf } from "../model/tiles";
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

// Puts the server's summaries of features into words.

/** What a tile does to a feature that was there before it. */
interface Effect {
  sentence: string;
  importance: number;
}

/** "city of Ann ×2 and Bob, 3 tiles, 1 pennant, 2 open ends". */
export function describeSummary(game: GameState, feature: FeatureSummary): string {
  const holders = (feature.strengths ?? []).flatMap((strength, seat) =>
    strength === 0 ? [] : `${nameOf(game, seat)}${strength > 1 ? ` ×${strength}` : ""}`,
  );
  const terrain = NAMES[feature.type];
  const name =
    holders.length === 0
      ? t("unclaimed {terrain}", { terrain })
      : t("{terrain} of {names}", { terrain, names: formatList(holders) });
  return joinWithCommas([name, describeSize(feature)]);
}

function describeSize(feature: FeatureSummary): string {
  const {
    type,
    tiles,
    pennants = 0,
    open_ends = 0,
    finished_cities = 0,
    unfinished_cities = 0,
  } = feature;
  if (type === "cloister" || type === "garden") return t("{count} of 9 tiles", { count: tiles });
  if (type === "field") {
    return joinWithCommas([
      t("{count, plural, one {{count} finished city} other {{count} finished cities}}", {
        count: finished_cities,
      }),
      unfinished_cities > 0 &&
        t("{count, plural, one {{count} unfinished city} other {{count} unfinished cities}}", {
          count: unfinished_cities,
        }),
    ]);
  }
  return joinWithCommas([
    tileCount(tiles),
    pennants > 0 && pennantCount(pennants),
    feature.inn === true && t("an inn"),
    feature.cathedral === true && t("a cathedral"),
    ...GOODS.map((goods, index) => {
      const count = feature.goods?.[index] ?? 0;
      return count > 0 && goodsCount([goods, count]);
    }),
    open_ends > 0 &&
      t("{count, plural, one {{count} open end} other {{count} open ends}}", { count: open_ends }),
  ]);
}

/** The effects that are worth mentioning, the most important first. */
export function effectsOf(game: GameState, features: readonly AffectedFeature[]): Effect[] {
  function effectOn(affected: AffectedFeature): Effect | [] {
    const feature = describeSummary(game, affected);
    const held = affected.held_parts ?? 0;
    if (affected.complete)
      return { sentence: t("Completes the {feature}.", { feature }), importance: 6 + held };
    if (held > 1)
      return { sentence: t("Unites into one {feature}.", { feature }), importance: 2 + held };
    // Nearly every tile adds to some field, which matters only where a new farmer would earn points.
    const isMinorField = affected.type === "field" && (held > 0 || !affected.finished_cities);
    if (affected.is_new || isMinorField) return [];
    return { sentence: t("Extends the {feature}.", { feature }), importance: 1 + held };
  }
  return features.flatMap(effectOn).sort((one, other) => other.importance - one.importance);
}

/** "Cell 1 0, turned left. Completes the unclaimed city, 2 tiles." */
export function describePlacement(
  placement: MapDetails["placements"][number],
  effects: readonly Effect[],
): string {
  const turned = TURN_NAMES[turnsOf(placement.rotation)] ?? "";
  const sentences = effects.map(({ sentence }) => sentence).join(" ");
  const where = t("Cell {cell}, {turned}.", { cell: cellWords(placement), turned });
  return `${where} ${sentences || t("Joins no road or city.")}`;
}

/** A line for each wanted spot of the tile just laid: "Spot 2, city to the west. Unclaimed city, 2 tiles." */
export function describeSpots(
  game: GameState,
  isWanted: (segment: Segment, feature: AffectedFeature) => boolean,
): string[] {
  const face = game.inHand?.laid?.face;
  if (!face) return [];
  return segmentsOf(face).flatMap((segment) => {
    const feature = game.lastPlacement.find(({ positions }) =>
      positions?.includes(segment.position),
    );
    if (!feature || !isWanted(segment, feature)) return [];
    return t("Spot {number}, {part}. {feature}.", {
      number: segment.position,
      part: describeSegment(face, segment),
      feature: capitalize(describeSummary(game, feature)),
    });
  });
}
