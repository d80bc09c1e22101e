import { foldForSearch } from "../../../i18n/format";
import { t } from "../locales";
import { cellOptionsIn, meepleAction, placeAction, spotsIn } from "../model/actions";
import {
  type Cell,
  type FigureKind,
  type GameState,
  type LaidTile,
  placesOn,
  sameCell,
  segmentAt,
} from "../model/gameState";
import { EDGES, type Face, QUARTER_TURNS, sidesOf, sidesWith, type Terrain } from "../model/tiles";

const COMPASS = ["north", "east", "south", "west"] as const;
const TURNS = ["unturned", "right", "round", "left"] as const;
const TERRAINS = ["field", "cloister", "road", "city", "garden"] as const satisfies Terrain[];
const KINDS = ["big", "abbot", "builder", "pig", "follower"] as const satisfies FigureKind[];
const VERBS = ["draw", "recall", "end_turn"] as const;

type Meaning = (
  | typeof COMPASS
  | typeof TURNS
  | typeof TERRAINS
  | typeof KINDS
  | typeof VERBS
  | typeof EDGES
)[number];

/** The beginnings of the words for each meaning: in English, and in the reader's language. */
const WORDS: Record<Meaning, [string, string]> = {
  north: ["top", t("north n [words to type]")],
  east: ["", t("east e [words to type]")],
  south: ["bottom", t("south s [words to type]")],
  west: ["", t("west w [words to type]")],
  unturned: ["drawn", t("unturned [words to type]")],
  right: ["r cw clockwise", t("right [words to type]")],
  round: ["around half upside", t("round [words to type]")],
  left: ["l ccw anticlockwise counterclockwise", t("left [words to type]")],
  field: ["farm meadow", t("field [words to type]")],
  cloister: ["monastery monk", t("cloister [words to type]")],
  road: ["thief robber highwayman", t("road [words to type]")],
  city: ["town castle knight", t("city [words to type]")],
  garden: ["", t("garden [words to type]")],
  river: ["", t("river [words to type]")],
  follower: ["meeple", t("follower [words to type]")],
  big: ["large", t("big [words to type]")],
  abbot: ["", t("abbot [words to type]")],
  builder: ["", t("builder [words to type]")],
  pig: ["", t("pig [words to type]")],
  draw: ["", t("draw [words to type]")],
  recall: ["", t("recall [words to type]")],
  end_turn: ["skip pass none no end done", t("skip [words to type]")],
};

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, lists]) =>
    foldForSearch([meaning, ...lists].join(" "))
      .split(/ +/)
      .map((word) => [word, meaning as Meaning] as const),
  ),
);

/**
 * The longest word wins, since Japanese has no spaces. A short one must stand alone, and only a
 * side may follow straight on another word, as in "northwest".
 */
const WORD = new RegExp(
  [...MEANINGS]
    .sort(([one], [other]) => other.length - one.length)
    .map(([word, meaning]) => {
      if (/^[a-z]{1,2}$/.test(word)) return `\\b${word}\\b`;
      return /^[a-z]/.test(word) && !COMPASS.some((side) => side === meaning) ? `\\b${word}` : word;
    })
    .join("|"),
  "g",
);

/** The numbers and known words of a typed text. Other words are ignored. */
class TypedText {
  readonly numbers: number[];
  private readonly meanings: (Meaning | undefined)[];

  constructor(typed: string) {
    this.numbers = numbersIn(typed);
    this.meanings = [...foldForSearch(typed).matchAll(WORD)].map(([word]) => MEANINGS.get(word));
  }

  /** Those of the meanings that it has, in their own order. */
  among<Some extends Meaning>(some: readonly Some[]): Some[] {
    return some.filter((meaning) => this.meanings.includes(meaning));
  }

  get sides(): number[] {
    return this.among(COMPASS).map((side) => COMPASS.indexOf(side));
  }
}

/** Null if the text could mean several actions, or none. A wrong guess could not be taken back. */
export function parseTyped(
  typed: string,
  game: GameState,
  actions: readonly string[],
): string | null {
  const input = new TypedText(typed);
  const [x, y] = input.numbers;
  const verbs = input.among(VERBS);
  if (verbs.length > 0) {
    const isPlain = x === undefined && input.among(TERRAINS).length === 0;
    return isPlain ? (only(verbs) ?? null) : null;
  }
  if (x !== undefined && y !== undefined) return readPlacing(input, { x, y }, game, actions);
  const laid = game.inHand?.laid;
  return laid ? readFigure(input, laid, actions) : null;
}

function readPlacing(
  input: TypedText,
  cell: Cell,
  { inHand }: GameState,
  actions: readonly string[],
) {
  if (!inHand) return placeAction(cell, 0);
  const { face } = inHand;
  const meant = QUARTER_TURNS.filter((turns) => matchesRotation(input, { ...face, turns }));
  const legal = meant.filter((turns) => actions.includes(placeAction(cell, turns)));
  const cellOption = cellOptionsIn(actions, face.kind).find((one) => sameCell(one, cell));
  if (legal.filter((turns) => cellOption?.turns.includes(turns)).length > 1) return null;
  // What is meant but not legal goes to the server, which says why.
  const turns = legal[0] ?? meant[0];
  return turns === undefined ? null : placeAction(cell, turns);
}

/**
 * The text may give the rotation in degrees, by a word for it, or by the sides that some edge
 * faces.
 */
function matchesRotation(input: TypedText, face: Face): boolean {
  const degrees = input.numbers.slice(2).map((angle) => (angle + 360) % 360);
  const named = input.among(TURNS).map((word) => 90 * TURNS.indexOf(word));
  const edges = input.among(EDGES);
  // In "city left" the word may be meant as a side, and not as a turn.
  if (edges.length > 0 && input.sides.length === 0) return false;
  const edge = only(edges);
  const faces = (side: number) => edge !== undefined && sidesWith(face, edge).includes(side);
  return (
    [...degrees, ...named].every((angle) => angle === 90 * face.turns) && input.sides.every(faces)
  );
}

function readFigure(input: TypedText, tile: LaidTile, actions: readonly string[]): string | null {
  const spots = spotsIn(actions);
  const kindsAt = (position: number) => spots.find((one) => one.position === position)?.kinds ?? [];
  const [named] = input.among(KINDS);
  const action = (position: number) =>
    meepleAction(position, named ?? only(kindsAt(position)) ?? "follower");
  const [number] = input.numbers;
  if (number !== undefined) return action(number);

  const terrains = input.among(TERRAINS);
  if (terrains.length === 0 && !named) return null;
  const meant = placesOn(tile).filter((place) => {
    const segment = segmentAt(place);
    const sides = sidesOf(segment, tile.face.turns);
    return (
      terrains.every((terrain) => terrain === segment.type) &&
      input.sides.every((side) => sides.includes(side))
    );
  });
  const legal = meant.filter(({ position }) => actions.includes(action(position)));
  const place = legal.length > 0 ? only(legal) : meant[0];
  return place ? action(place.position) : null;
}

export function numbersIn(typed: string): number[] {
  const text = foldForSearch(typed).replace(/[−–ー]/g, "-");
  return text.match(/-?\d+/g)?.map(Number) ?? [];
}

function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
