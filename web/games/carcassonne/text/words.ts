import {
  bidiIsolate,
  capitalize,
  formatList,
  joinWithCommas,
  playerName,
} from "../../../i18n/format";
import { t } from "../locales";
import {
  type Cell,
  type Feature,
  type FigureKind,
  type GameState,
  type PlacedFigure,
  type Player,
  placeKey,
  type Scoring,
  segmentAt,
  type TilePosition,
} from "../model/gameState";
import {
  type Edge,
  type Face,
  type Goods,
  type Segment,
  segmentsOf,
  sidesOf,
  sidesReached,
  sidesWith,
  type Terrain,
} from "../model/tiles";

export const FIGURE_NAMES: Record<FigureKind, string> = {
  follower: t("follower"),
  big: t("big follower"),
  abbot: t("abbot"),
  builder: t("builder"),
  pig: t("pig"),
};

export const NAMES: Record<Terrain | Edge | Goods, string> = {
  field: t("field"),
  cloister: t("cloister"),
  road: t("road"),
  city: t("city"),
  garden: t("garden"),
  river: t("river"),
  wine: t("wine"),
  grain: t("grain"),
  cloth: t("cloth"),
};

/** By quarter turns. */
export const TURN_NAMES = [t("as drawn"), t("turned right"), t("turned round"), t("turned left")];
const SIDE_NAMES = [t("north"), t("east"), t("south"), t("west")];
export const COLOURS = [t("Red"), t("Blue"), t("Yellow"), t("Green"), t("Black"), t("Pink")];

/** The wide space keeps 1 0 from looking like ten, and a search takes it for a plain one. */
export function cellWords({ x, y }: Cell): string {
  return `${x}\u2002${y}`;
}

/** Players with the same name, as bots often are, are told apart by their colours. */
export function nameOf({ players }: GameState, seat: number): string {
  const own = players[seat]?.name ?? "";
  const name = bidiIsolate(playerName(own));
  if (players.filter((player) => player.name === own).length < 2) return name;
  return t("{name} ({colour})", { name, colour: COLOURS[seat] ?? "" });
}

export function namesOf(game: GameState, seats: readonly number[]): string {
  return formatList(seats.map((seat) => nameOf(game, seat)));
}

export function tileCount(count: number): string {
  return t("{count, plural, one {{count} tile} other {{count} tiles}}", { count });
}

export function pennantCount(count: number): string {
  return t("{count, plural, one {{count} pennant} other {{count} pennants}}", { count });
}

export function pointCount(count: number): string {
  return t("{count, plural, one {{count} point} other {{count} points}}", { count });
}

export function goodsCount([goods, count]: [Goods, number]): string {
  return t("{count} {goods}", { count, goods: NAMES[goods] });
}

export function describeSupply({ supply }: Player): string {
  const count = supply.filter((kind) => kind === "follower").length;
  const others = supply.filter((kind) => kind !== "follower").map((kind) => FIGURE_NAMES[kind]);
  const figures = joinWithCommas([
    t("{count, plural, one {{count} follower} other {{count} followers}}", { count }),
    ...others,
  ]);
  return t("At hand: {figures}.", { figures });
}

/** "follower on the road". */
export function figureOn(kind: FigureKind, terrain: Terrain): string {
  const figure = FIGURE_NAMES[kind];
  if (terrain === "road") return t("{figure} on the road", { figure });
  if (terrain === "city") return t("{figure} in the city", { figure });
  if (terrain === "field") return t("{figure} in the field", { figure });
  if (terrain === "garden") return t("{figure} in the garden", { figure });
  return t("{figure} in the cloister", { figure });
}

/** "city to the north and west". */
export function towards(terrain: Terrain | Edge, sides: readonly number[]): string {
  if (sides.length === 0) return NAMES[terrain];
  const names = formatList(sides.map((side) => SIDE_NAMES[side] ?? ""));
  return t("{terrain} to the {sides}", { terrain: NAMES[terrain], sides: names });
}

/** A part of a tile, with what it holds. */
export function withContents(part: string, { pennant, inn, cathedral, goods }: Segment): string {
  if (pennant) return t("{part} with a pennant", { part });
  if (inn) return t("{part} with an inn", { part });
  if (cathedral) return t("{part} with a cathedral", { part });
  return goods ? t("{part} with goods ({goods})", { part, goods: NAMES[goods] }) : part;
}

/** Two fields may lie towards the same sides. Then a city or the edge tells them apart. */
export function describeSegment({ kind, turns }: Face, segment: Segment): string {
  const plain = (one: Segment) => withContents(towards(one.type, sidesOf(one, turns)), one);
  const part = plain(segment);
  const twin = kind.positions.find((one) => one !== segment && plain(one) === part);
  if (!twin) return part;
  if (twin.cities.length === 0) return t("{part}, beside the city", { part });
  if (segment.cities.length === 0) return t("{part}, in the corner", { part });
  return towards(segment.type, sidesReached(segment, turns));
}

/** Each city and road by itself, which tells what is connected. The rest is field. */
export function describeFace(face: Face): string {
  const parts = segmentsOf(face).filter(({ type }) => type !== "field");
  const river = sidesWith(face, "river");
  return joinWithCommas([
    ...parts.reverse().map((segment) => describeSegment(face, segment)),
    river.length > 0 && towards("river", river),
  ]);
}

export function describeScoring(game: GameState, { type, points, seats }: Scoring): string {
  const values = { feature: capitalize(NAMES[type]), points, names: namesOf(game, seats) };
  return seats.length > 1
    ? t("{feature}: {points} each for {names}", values)
    : t("{feature}: {points} for {names}", values);
}

/** Translates a sum as the server writes it. A line may break only at a plus sign. */
export function describeSum(sum: string): string {
  const [working = "", total] = sum.split(" = ");
  const most = /^most \w+ \((\d+)\)/.exec(working);
  if (most) return `${t("the most ({count})", { count: Number(most[1]) })}\u00a0=\u00a0${total}`;
  const terms = working.split(" + ").map((term) => {
    const [amount, thing = "", , rate] = term.split(" ");
    const count = Number(amount);
    if (thing.startsWith("tile")) return `${tileCount(count)} × ${rate}`;
    if (thing.startsWith("pennant")) return `${pennantCount(count)} × ${rate}`;
    return `${t("{count, plural, one {{count} city} other {{count} cities}}", { count })} × ${rate}`;
  });
  return `${terms.map((term) => term.replaceAll(" ", "\u00a0")).join(" + ")}\u00a0=\u00a0${total}`;
}

function figuresOn({ figures }: GameState, places: readonly TilePosition[]): PlacedFigure[] {
  const keys = new Set(places.map(placeKey));
  return figures.filter(({ place }) => keys.has(placeKey(place)));
}

/** Names those who have followers on a feature and get nothing for it, if there are any. */
export function describeOutnumbered(
  game: GameState,
  places: readonly TilePosition[],
  owners: readonly number[],
): string | null {
  const seats = new Set(figuresOn(game, places).map(({ seat }) => seat));
  const losers = [...seats].filter((seat) => !owners.includes(seat));
  return losers.length > 0
    ? t("Outnumbered, and so unpaid: {names}", { names: namesOf(game, losers) })
    : null;
}

/** The sum, with whatever made it unusual. */
export function explainScoring(game: GameState, scoring: Scoring): string {
  const { places, seats, final } = scoring;
  const segments = places.map(segmentAt);
  // After the final scoring, the figures are still where they stood.
  const hasPig =
    final &&
    figuresOn(game, places).some(({ kind, seat }) => kind === "pig" && seats.includes(seat));
  const paid = () =>
    game.scorings.filter(
      (one) => one.final && places[0] && one.places.map(placeKey).includes(placeKey(places[0])),
    );
  return [
    describeSum(scoring.sum),
    segments.some(({ inn }) => inn) && t("with an inn"),
    segments.some(({ cathedral }) => cathedral) && t("with a cathedral"),
    hasPig && t("with the pig"),
    scoring.recalled && t("the abbot was recalled"),
    final &&
      describeOutnumbered(
        game,
        places,
        paid().flatMap((one) => one.seats),
      ),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function scoringInFull(game: GameState, scoring: Scoring): string {
  return `${describeScoring(game, scoring)} (${explainScoring(game, scoring)})`;
}

export function describeFeature(game: GameState, { type, owners }: Feature): string {
  const feature = capitalize(NAMES[type]);
  if (owners.length === 0) return t("{feature} held by nobody", { feature });
  return t("{feature} held by {names}", { feature, names: namesOf(game, owners) });
}

export function describeWorth({ over }: GameState, { points: plain, shares }: Feature): string {
  const [first = plain, second] = shares.map((share) => share.points);
  const points =
    second === undefined
      ? pointCount(first)
      : t("{points} ({more} with a pig)", { points: pointCount(second), more: first });
  return over
    ? t("Worth {points}", { points })
    : t("Worth {points} if the game ended now", { points });
}
