import { joinWithCommas } from "../../../i18n/format";
import { Atlas, isComplete, placeKey, segmentAt } from "../model/atlas";
import { placementsOf } from "../model/fit";
import { type Drawn, type Laid, type Land, type Scoring, sameCell } from "../model/gameState";
import { t } from "../locales";
import {
  cellWords,
  describeFace,
  describeSupply,
  figureOn,
  goodsCount,
  NAMES,
  nameOf,
  scoringInFull,
} from "../text/words";
import { type Country, describeSpot, effectsOf, figuresIn, spotsOn } from "./features";

/** Two views of a game, and who listens. */
interface Change {
  before: Country;
  after: Country;
  listener: number | null;
}

/** A view has no list of actions, so they are read off the tiles, figures and scorings. */
export function announce(before: Country, after: Country, listener: number | null): string[] {
  const change = { before, after, listener };
  const fresh = after.scorings.slice(before.scorings.length);
  const final = fresh.filter((scoring) => scoring.final);
  const turns = after.drawn.filter(
    ({ index }) => index > before.drawn.length || index === before.inHand?.index,
  );
  return [
    ...turns.flatMap((drawn) => {
      const scorings = fresh.filter((scoring) => !scoring.final && scoring.after === drawn.index);
      return turnNews(change, drawn, scorings);
    }),
    ...goodsNews(change),
    ...(final.length > 0 ? [t("Final scoring")] : []),
    ...final.map((scoring) => scoringInFull(after, scoring)),
    ...(fresh.length > 0 ? [standings(after)] : []),
    ...supplyNews(change),
    ...offerNews(change),
  ];
}

function turnNews(change: Change, drawn: Drawn, scorings: readonly Scoring[]): string[] {
  const { before, after } = change;
  const { index, seat, laid, face } = drawn;
  const tile = describeFace(face);
  if (seat === null) {
    return [t("The game begins. The start tile lies at 0 0: {tile}.", { tile })];
  }
  const name = nameOf(after, seat);
  if (drawn.discarded) {
    return [
      t("{name} draws a tile that fits nowhere, and it leaves the game: {tile}.", { name, tile }),
    ];
  }
  if (!laid) return [];
  const isNew = !before.drawn[index - 1]?.laid;
  const isDone = after.inHand?.index !== index;
  return [
    ...(isNew ? [layingNews(change, name, laid)] : []),
    ...(isDone ? [figureNews(change, name, laid, scorings)] : []),
    ...scorings.map((scoring) => scoringInFull(after, scoring)),
  ];
}

function layingNews({ before, after }: Change, name: string, laid: Laid): string {
  const earlier = after.tiles.slice(0, after.tiles.indexOf(laid));
  // Who held what is known only for the tile that comes straight after the earlier view.
  const known = earlier.length === before.tiles.length;
  const effects = known ? effectsOf(before, new Atlas(earlier), laid) : [];
  const values = { name, cell: cellWords(laid), tile: describeFace(laid.face) };
  return [
    t("{name} lays a tile at {cell}: {tile}.", values),
    ...effects.map(({ sentence }) => sentence),
  ].join(" ");
}

function figureNews(
  { before, after }: Change,
  name: string,
  laid: Laid,
  scorings: readonly Scoring[],
): string {
  const standing = after.figures.find(({ place }) => sameCell(place.tile, laid));
  if (standing) {
    const figure = figureOn(standing.kind, segmentAt(standing.place).type);
    return t("{name} puts the {figure}.", { name, figure });
  }
  // A figure that scores in its own turn is in neither view.
  const atlas = new Atlas(after.tiles.slice(0, after.tiles.indexOf(laid) + 1));
  const held = new Set(before.figures.map(({ place }) => placeKey(place)));
  for (const { places, type } of scorings) {
    if (!atlas.regionsAt(places).every(isComplete)) return t("{name} recalls the abbot.", { name });
    const isOnTile = places.some(({ tile }) => sameCell(tile, laid));
    if (isOnTile && !places.some((place) => held.has(placeKey(place)))) {
      return t("{name} claims the finished {terrain}.", { name, terrain: NAMES[type] });
    }
  }
  return t("{name} places no follower.", { name });
}

function standings(land: Land): string {
  const scores = land.players.map(({ seat, score }) => `${nameOf(land, seat)} ${score}`);
  return t("Scores: {scores}.", { scores: joinWithCommas(scores) });
}

function goodsNews({ before, after }: Change): string[] {
  return after.players.flatMap(({ seat, goods }) => {
    const had = new Map(before.players[seat]?.goods);
    const taken = joinWithCommas(
      goods.map(([kind, count]) => {
        const more = count - (had.get(kind) ?? 0);
        return more > 0 && goodsCount([kind, more]);
      }),
    );
    return taken
      ? t("{name} takes goods: {goods}.", { name: nameOf(after, seat), goods: taken })
      : [];
  });
}

function supplyNews({ before, after, listener }: Change): string[] {
  const [was, is] = [before, after].map(({ players }) => players[listener ?? -1]);
  const changed = was && is && before.tiles.length > 0 && `${was.supply}` !== `${is.supply}`;
  return changed && !after.over ? [describeSupply(is)] : [];
}

/** What the listener has to decide on now. */
function offerNews({ before, after, listener }: Change): string[] {
  const { inHand, current, players } = after;
  const isOld = inHand?.index === before.inHand?.index && !inHand?.laid === !before.inHand?.laid;
  if (!inHand || listener === null || current !== listener || isOld) return [];
  const atlas = new Atlas(after.tiles);
  if (inHand.laid) {
    const free = spotsOn(after, inHand.laid).filter(
      (place) => figuresIn(after, atlas.regionAt(place)).length === 0,
    );
    const mayClaim = players[listener]?.supply.some((kind) => kind !== "builder" && kind !== "pig");
    return mayClaim ? free.map((place) => describeSpot(after, atlas, place)) : [];
  }
  const count = placementsOf(inHand.face, atlas).length;
  return [
    t("You draw: {tile}.", { tile: describeFace(inHand.face) }),
    t("{count, plural, one {It fits in {count} way.} other {It fits in {count} ways.}}", { count }),
  ];
}
