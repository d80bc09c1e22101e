import type { Listener } from "../../../app/speech";
import { joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { cellOptionsIn, spotsIn } from "../model/actions";
import {
  type DrawnTile,
  type GameState,
  type LaidTile,
  placeKey,
  type Scoring,
  sameCell,
  segmentAt,
} from "../model/gameState";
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
import { describeSpots, effectsOf } from "./features";

/** Two views of a game, and who listens. */
interface Change {
  before: GameState;
  after: GameState;
  listener: Listener;
}

/** A view has no list of actions, so they are deduced from its tiles, figures and scorings. */
export function announce(before: GameState, after: GameState, listener: Listener): string[] {
  const change = { before, after, listener };
  const fresh = after.scorings.slice(before.scorings.length);
  const final = fresh.filter((scoring) => scoring.final);
  const turns = after.drawn.filter(
    ({ index }) => index > before.drawn.length || index === before.inHand?.index,
  );
  return [
    ...turns.flatMap((drawn) => {
      const scorings = fresh.filter((scoring) => !scoring.final && scoring.after === drawn.index);
      return describeTurn(change, drawn, scorings);
    }),
    ...describeGoodsTaken(change),
    ...(final.length > 0 ? [t("Final scoring")] : []),
    ...final.map((scoring) => scoringInFull(after, scoring)),
    ...(fresh.length > 0 ? [standings(after)] : []),
    ...describeSupplyChange(change),
    ...describeOptions(change),
  ];
}

function describeTurn(change: Change, drawn: DrawnTile, scorings: readonly Scoring[]): string[] {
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
    ...(isNew ? [describeLaying(change, name, laid)] : []),
    ...(isDone ? [describeFigureStep(change, name, laid, scorings)] : []),
    ...scorings.map((scoring) => scoringInFull(after, scoring)),
  ];
}

function describeLaying({ after }: Change, name: string, laid: LaidTile): string {
  // The view has the effects of the last tile only.
  const effects = laid === after.tiles.at(-1) ? effectsOf(after, after.lastPlacement) : [];
  const values = { name, cell: cellWords(laid), tile: describeFace(laid.face) };
  return [
    t("{name} lays a tile at {cell}: {tile}.", values),
    ...effects.map(({ sentence }) => sentence),
  ].join(" ");
}

function describeFigureStep(
  { before, after }: Change,
  name: string,
  laid: LaidTile,
  scorings: readonly Scoring[],
): string {
  const standing = after.figures.find(({ place }) => sameCell(place.tile, laid));
  if (standing) {
    const figure = figureOn(standing.kind, segmentAt(standing.place).type);
    return t("{name} puts the {figure}.", { name, figure });
  }
  // A figure that scores in its own turn is in neither view.
  const held = new Set(before.figures.map(({ place }) => placeKey(place)));
  for (const { places, type, recalled } of scorings) {
    if (recalled) return t("{name} recalls the abbot.", { name });
    const isOnTile = places.some(({ tile }) => sameCell(tile, laid));
    if (isOnTile && !places.some((place) => held.has(placeKey(place)))) {
      return t("{name} claims the finished {terrain}.", { name, terrain: NAMES[type] });
    }
  }
  return t("{name} places no follower.", { name });
}

function standings(game: GameState): string {
  const scores = game.players.map(({ seat, score }) => `${nameOf(game, seat)} ${score}`);
  return t("Scores: {scores}.", { scores: joinWithCommas(scores) });
}

function describeGoodsTaken({ before, after }: Change): string[] {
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

function describeSupplyChange({ before, after, listener }: Change): string[] {
  const [was, is] = [before, after].map(({ players }) => players[listener.seat ?? -1]);
  const changed = was && is && before.tiles.length > 0 && `${was.supply}` !== `${is.supply}`;
  return changed && !after.over ? [describeSupply(is)] : [];
}

/** Describes the choice that the listener now has. */
function describeOptions({ before, after, listener }: Change): string[] {
  const { inHand, current } = after;
  const { seat, actions = [] } = listener;
  const isOld = inHand?.index === before.inHand?.index && !inHand?.laid === !before.inHand?.laid;
  if (!inHand || seat === null || current !== seat || isOld) return [];
  if (inHand.laid) {
    const offered = spotsIn(actions).map(({ position }) => position);
    return describeSpots(
      after,
      ({ position }, { strengths }) => offered.includes(position) && !strengths,
    );
  }
  const count = cellOptionsIn(actions, inHand.face.kind).flatMap(({ turns }) => turns).length;
  return [
    t("You draw: {tile}.", { tile: describeFace(inHand.face) }),
    t("{count, plural, one {It fits in {count} way.} other {It fits in {count} ways.}}", { count }),
  ];
}
