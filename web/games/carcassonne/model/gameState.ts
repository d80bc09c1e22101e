import type { View, ViewObject } from "../../../api/view";
import { allByIndex, flagOf, memoize, numberOf } from "../../../api/viewProperties";
import type { AffectedFeature } from "./mapDetails";
import { type Face, GOODS, type Goods, type Segment, segmentsOf, type Terrain } from "./tiles";
import { kindNamed } from "./tileTable";

export type FigureKind = "follower" | "big" | "abbot" | "builder" | "pig";

export interface Cell {
  x: number;
  y: number;
}

export interface LaidTile extends Cell {
  face: Face;
}

/** A tile that has left the pile. */
export interface DrawnTile {
  index: number;
  face: Face;
  /** Null for the start tile. */
  seat: number | null;
  laid: LaidTile | null;
  discarded: boolean;
}

/** A position on a tile of the map. */
export interface TilePosition {
  tile: LaidTile;
  position: number;
}

export interface Feature {
  type: Terrain;
  places: TilePosition[];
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

export interface PlacedFigure {
  id: string;
  kind: FigureKind;
  seat: number;
  place: TilePosition;
  feature: Feature | undefined;
}

export interface Scoring {
  index: number;
  type: Terrain | Goods;
  places: TilePosition[];
  seats: number[];
  points: number;
  /** The calculation in English, as the server writes it. */
  sum: string;
  /** The index of the last tile drawn before it. */
  after: number;
  final: boolean;
  /** Whether it paid for an abbot who was recalled. */
  recalled: boolean;
}

export interface Player {
  seat: number;
  name: string;
  score: number;
  projected: number;
  /** The figures that are not on the map. */
  supply: FigureKind[];
  goods: [Goods, number][];
  lastTile: LaidTile | null;
}

/** The server's view as typed objects, with its links resolved. */
export interface GameState {
  over: boolean;
  winners: number[];
  current: number | null;
  extraTurn: boolean;
  tilesLeft: number;
  /** The tile of this turn. */
  inHand: DrawnTile | null;
  drawn: DrawnTile[];
  tiles: LaidTile[];
  /** What the last of `tiles` did when it was laid. */
  lastPlacement: AffectedFeature[];
  figures: PlacedFigure[];
  features: Feature[];
  goodsLeads: (Share & { type: Goods })[];
  scorings: Scoring[];
  players: Player[];
}

/** The same view always gives the same objects. */
export const gameOf = memoize(readGame);

export function sameCell(one: Cell, other: Cell | null | undefined): boolean {
  return one.x === other?.x && one.y === other.y;
}

export function cellKey({ x, y }: Cell): string {
  return `${x} ${y}`;
}

export function inReadingOrder(one: Cell, other: Cell): number {
  return one.y - other.y || one.x - other.x;
}

export function placeKey({ tile, position }: TilePosition): string {
  return `${cellKey(tile)} ${position}`;
}

export function placesOn(tile: LaidTile): TilePosition[] {
  return segmentsOf(tile.face).map(({ position }) => ({ tile, position }));
}

export function segmentAt({ tile, position }: TilePosition): Segment {
  const segment = tile.face.kind.positions[position - 1];
  if (!segment) throw new Error(`The tile ${tile.face.kind.name} has no position ${position}.`);
  return segment;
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

function readGame(view: View): GameState {
  const root = view.one("CarcassonneGame");
  const drawn = new Map(allByIndex(view, "Field").map((field) => [field.id, readDrawn(field)]));
  const drawnAt = (link: string | undefined) => drawn.get(link ?? "") ?? null;
  const placesOf = (links: readonly string[]) =>
    links.flatMap((link): TilePosition[] => {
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
    over: root?.get("phase") === "over",
    winners: seatsOf(root, "winners"),
    current: seatsOf(root, "currentPlayer")[0] ?? null,
    extraTurn: flagOf(root, "extraTurn"),
    tilesLeft: numberOf(root, "tilesLeft"),
    inHand: drawnAt(root?.get("drawnCard")),
    drawn: [...drawn.values()],
    tiles: [...drawn.values()].flatMap(({ laid }) => laid ?? []),
    lastPlacement: JSON.parse(root?.get("placement") ?? "[]"),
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
      recalled: flagOf(scoring, "recalled"),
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

export const readDrawn = memoize((field: ViewObject): DrawnTile => {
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
});
