import type { View, ViewObject } from "../../../api/view";
import { allByIndex, flagOf, memoize, numberOf } from "../../../api/viewProperties";
import type { BoardProps } from "../../../app/game";
import { type Face, GOODS, type Goods, kindNamed, type Terrain } from "./tiles";

export type FigureKind = "follower" | "big" | "abbot" | "builder" | "pig";

export interface Cell {
  x: number;
  y: number;
}

export interface Laid extends Cell {
  face: Face;
}

/** A tile that has left the pile. */
export interface Drawn {
  index: number;
  face: Face;
  /** Null for the start tile. */
  seat: number | null;
  laid: Laid | null;
  discarded: boolean;
}

/** A position on a tile of the map. */
export interface Place {
  tile: Laid;
  position: number;
}

export interface Feature {
  type: Terrain;
  places: Place[];
  owners: number[];
  points: number;
  /** What it pays to whom: owners with a pig get more. */
  shares: Share[];
}

/** What each of some seats would get if the game ended now. */
export interface Share {
  seats: number[];
  points: number;
}

export interface Standing {
  id: string;
  kind: FigureKind;
  seat: number;
  place: Place;
  feature: Feature | undefined;
}

export interface Scoring {
  index: number;
  type: Terrain | Goods;
  places: Place[];
  seats: number[];
  points: number;
  /** As the server writes it. */
  sum: string;
  /** The index of the last tile drawn before it. */
  after: number;
  final: boolean;
}

export interface Player {
  seat: number;
  name: string;
  score: number;
  projected: number;
  /** The figures at hand. */
  supply: FigureKind[];
  goods: [Goods, number][];
  lastTile: Laid | null;
}

/** A view of Carcassonne, with its links followed. */
export interface Land {
  over: boolean;
  winners: number[];
  current: number | null;
  extraTurn: boolean;
  tilesLeft: number;
  /** The tile of this turn. */
  inHand: Drawn | null;
  drawn: Drawn[];
  tiles: Laid[];
  figures: Standing[];
  features: Feature[];
  goodsLeads: (Share & { type: Goods })[];
  scorings: Scoring[];
  players: Player[];
}

/** The same view always gives the same objects. */
export const landOf = memoize(readLand);

export function hasFarmers(options: BoardProps["options"]): boolean {
  return options.farmers !== false;
}

export function sameCell(one: Cell, other: Cell | null | undefined): boolean {
  return one.x === other?.x && one.y === other.y;
}

export function cellKey({ x, y }: Cell): string {
  return `${x} ${y}`;
}

export function turnsOf(rotation: string | undefined): number {
  return Number(rotation?.slice(1) ?? 0) / 90;
}

/** A player's id is the seat, and a field's is its index. */
function idOf(link: string): number {
  return Number(link.split("@")[1]);
}

function seatsOf(object: ViewObject | undefined, property: string): number[] {
  return object?.all(property).map(idOf).sort() ?? [];
}

function sharesOf(feature: ViewObject): Share[] {
  const withPig = seatsOf(feature, "pigOwners");
  const others = seatsOf(feature, "owners").filter((seat) => !withPig.includes(seat));
  return [
    { seats: withPig, points: numberOf(feature, "pointsWithPig") },
    { seats: others, points: numberOf(feature, "points") },
  ].filter(({ seats }) => seats.length > 0);
}

function readLand(view: View): Land {
  const game = view.one("CarcassonneGame");
  const drawn = new Map(allByIndex(view, "Field").map((field) => [field.id, readDrawn(field)]));
  const drawnAt = (link: string | undefined) => drawn.get(link ?? "") ?? null;
  const placesOf = (links: readonly string[]) =>
    links.flatMap((link): Place[] => {
      const tile = drawnAt(view.find(link)?.get("field"))?.laid;
      return tile ? [{ tile, position: numberOf(view.find(link), "name") }] : [];
    });

  const featureAt = new Map<string, Feature>();
  const features = view.all("Feature").map((object) => {
    const feature = {
      type: object.get("type") as Terrain,
      places: placesOf(object.all("positions")),
      owners: seatsOf(object, "owners"),
      points: numberOf(object, "points"),
      shares: sharesOf(object),
    };
    for (const link of object.all("positions")) featureAt.set(link, feature);
    return feature;
  });

  const meeples = view.all("Meeple");
  return {
    over: game?.get("phase") === "over",
    winners: seatsOf(game, "winners"),
    current: seatsOf(game, "currentPlayer")[0] ?? null,
    extraTurn: flagOf(game, "extraTurn"),
    tilesLeft: numberOf(game, "tilesLeft"),
    inHand: drawnAt(game?.get("drawnCard")),
    drawn: [...drawn.values()],
    tiles: [...drawn.values()].flatMap(({ laid }) => laid ?? []),
    features,
    goodsLeads: view.all("GoodsLead").map((lead) => ({
      type: lead.get("type") as Goods,
      seats: seatsOf(lead, "owners"),
      points: numberOf(lead, "points"),
    })),
    figures: meeples.flatMap((meeple) =>
      placesOf(meeple.all("meeplePosition")).map((place) => ({
        id: meeple.id,
        kind: meeple.get("kind") as FigureKind,
        seat: seatsOf(meeple, "owner")[0] ?? 0,
        place,
        feature: featureAt.get(meeple.get("meeplePosition") ?? ""),
      })),
    ),
    scorings: allByIndex(view, "Scoring").map((scoring) => ({
      index: numberOf(scoring, "index"),
      type: scoring.get("type") as Scoring["type"],
      places: placesOf(scoring.all("positions")),
      seats: seatsOf(scoring, "players"),
      points: numberOf(scoring, "points"),
      sum: scoring.get("sum") ?? "",
      after: drawnAt(scoring.get("field"))?.index ?? 0,
      final: flagOf(scoring, "final"),
    })),
    players: allByIndex(view, "Player").map((player) => ({
      seat: idOf(player.id),
      name: player.get("name") ?? "",
      score: numberOf(player, "score"),
      projected: numberOf(player, "projected"),
      supply: meeples
        .filter((meeple) => meeple.get("owner") === player.id && !meeple.get("meeplePosition"))
        .map((meeple) => meeple.get("kind") as FigureKind),
      goods: GOODS.map((goods) => [goods, numberOf(player, goods)]),
      lastTile: drawnAt(player.get("lastField"))?.laid ?? null,
    })),
  };
}

function readDrawn(field: ViewObject): Drawn {
  const face = {
    kind: kindNamed(field.get("name")),
    garden: flagOf(field, "garden"),
    turns: turnsOf(field.get("rotation")),
  };
  const isLaid = field.get("x") !== undefined;
  return {
    index: numberOf(field, "index"),
    face,
    seat: seatsOf(field, "drawnBy")[0] ?? null,
    laid: isLaid ? { x: numberOf(field, "x"), y: numberOf(field, "y"), face } : null,
    discarded: flagOf(field, "discarded"),
  };
}
