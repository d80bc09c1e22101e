import type { Size } from "../../../../ui/useElementSize";
import type { Place } from "../../model/action";
import {
  atWhitesEnd,
  cellOf,
  firstCellOf,
  isPin,
  type Level,
  levelOf,
  onQueensWing,
  type Pin,
  type Square,
  tierOf,
  widthOf,
} from "../../model/geometry";
import type { Colour } from "../../model/piece";

/** Measured in squares, from the top left. */
export interface Point {
  x: number;
  y: number;
}

/**
 * An arrangement of the levels as White sees them, measured in squares. Each is symmetric about its
 * centre, so Black's is the same one turned round.
 */
interface Plan extends Size {
  shape: "stairs" | "stack";
  cornerOf(level: Level): Point;
}

export interface Layout extends Plan {
  near: Colour;
  /** The side of a square in pixels. */
  scale: number;
  /** The levels to draw, if not all. */
  only?: readonly Level[];
}

/** Between an attack board and its main board. */
const GAP = 0.26;
/** Room for the frames at the edge. */
const MARGIN = 0.1;
/** From one main board of the stairs to the next. */
const PITCH = 6.3;
/** The least overhang of the stack at which no two pins touch. */
const TIGHT = 0.37;
const HANDLE = 0.72;
/** In pixels: a square this large is easy to tap, so alignment comes before more size. */
const COMFORTABLE = 40;

/**
 * For wide boxes: the main boards side by side with their ranks in line, each attack board beyond
 * the end of its main board and on its true files.
 */
function stairs(pitch = PITCH): Plan {
  return {
    shape: "stairs",
    width: 2 * pitch + 6 + 2 * MARGIN,
    height: 12 + 2 * (GAP + MARGIN),
    cornerOf(level) {
      const x = MARGIN + 1 + pitch * tierOf(level);
      const y = MARGIN + GAP + 6 - 2 * tierOf(level);
      if (!isPin(level)) return { x, y };
      return {
        x: onQueensWing(level) ? x - 1 : x + 3,
        y: atWhitesEnd(level) ? y + 4 + GAP : y - 2 - GAP,
      };
    },
  };
}

/**
 * For tall boxes: the main boards above each other with their files in line, each attack board
 * beside its corner. Pins 2 to 5 reach `overhang` beyond their main board: 1 puts them on their true
 * ranks, as pins 1 and 6 always are, and less leaves room for larger squares.
 */
function stack(overhang: number): Plan {
  const pitch = 4.2 + 2 * overhang;
  const x = HANDLE + 2 + GAP;
  return {
    shape: "stack",
    width: 2 * x + 4,
    height: 2 * pitch + 6 + 2 * MARGIN,
    cornerOf(level) {
      const y = MARGIN + 1 + pitch * (2 - tierOf(level));
      if (!isPin(level)) return { x, y };
      const reach = level.endsWith("1") || level.endsWith("6") ? 1 : overhang;
      return {
        x: onQueensWing(level) ? x - 2 - GAP : x + 4 + GAP,
        y: atWhitesEnd(level) ? y + 2 + reach : y - reach,
      };
    },
  };
}

export function chooseLayout(box: Size, near: Colour): Layout {
  const fit = (plan: Plan): Layout => ({
    ...plan,
    near,
    scale: Math.floor(Math.min(box.width / plan.width, box.height / plan.height)),
  });
  const larger = (one: Layout, other: Layout) => (other.scale > one.scale ? other : one);
  const aligned = larger(fit(stairs()), fit(stack(1)));
  return aligned.scale >= COMFORTABLE ? aligned : larger(aligned, fit(stack(TIGHT)));
}

/** The whole set in the least room, as White sees it. */
export function compact(): Omit<Layout, "scale"> {
  return { ...stack(TIGHT), near: "white" };
}

/** Some levels of the stairs, as White sees them, with no more room than they need. */
export function excerpt(only: readonly Level[]): Omit<Layout, "scale"> {
  const whole = stairs(only.some(isPin) ? PITCH : 4.9);
  const edges = only.map((level) => {
    const { x, y } = whole.cornerOf(level);
    // A main board's name sticks out at the side.
    return {
      left: x - (isPin(level) ? 0 : 0.55),
      top: y,
      right: x + widthOf(level),
      bottom: y + widthOf(level),
    };
  });
  const left = Math.min(...edges.map((edge) => edge.left)) - MARGIN;
  const top = Math.min(...edges.map((edge) => edge.top)) - MARGIN;
  return {
    shape: "stairs",
    near: "white",
    only,
    width: Math.max(...edges.map((edge) => edge.right)) + MARGIN - left,
    height: Math.max(...edges.map((edge) => edge.bottom)) + MARGIN - top,
    cornerOf: (level) => ({ x: whole.cornerOf(level).x - left, y: whole.cornerOf(level).y - top }),
  };
}

/** The levels above each other, for finding neighbours where nothing is drawn flat. */
export function stackedLayout(near: Colour): Layout {
  return { ...stack(1), near, scale: COMFORTABLE };
}

/** The top left corner of a level, on a whole pixel so that no seam shows between its squares. */
export function levelAt(layout: Layout, level: Level): Point {
  const { near, width, height, scale } = layout;
  const { x, y } = layout.cornerOf(level);
  const snap = (length: number) => Math.round(length * scale) / scale;
  if (near === "white") return { x: snap(x), y: snap(y) };
  return { x: snap(width - x - widthOf(level)), y: snap(height - y - widthOf(level)) };
}

/** The column and row of a square on its own level. */
export function squareWithin({ near }: Layout, square: Square): Point {
  const level = levelOf(square);
  const [cell, first, last] = [cellOf(square), firstCellOf(level), widthOf(level) - 1];
  const [file, rank] = [cell.file - first.file, cell.rank - first.rank];
  return near === "white" ? { x: file, y: last - rank } : { x: last - file, y: rank };
}

export function squareAt(layout: Layout, square: Square): Point {
  const [corner, within] = [levelAt(layout, levelOf(square)), squareWithin(layout, square)];
  return { x: corner.x + within.x, y: corner.y + within.y };
}

/** The side of a square, or of the board on a pin. */
export function sizeOf(place: Place): number {
  return isPin(place) ? 2 : 1;
}

export function centreOf(layout: Layout, place: Place): Point {
  const { x, y } = isPin(place) ? levelAt(layout, place) : squareAt(layout, place);
  return { x: x + sizeOf(place) / 2, y: y + sizeOf(place) / 2 };
}

/** Handles point inwards on the stairs and outwards on the stack, where there is room. */
export function handleSide({ shape, near }: Layout, pin: Pin): "left" | "right" {
  const onTheLeft = onQueensWing(pin) === (near === "white");
  return onTheLeft === (shape === "stack") ? "left" : "right";
}

/** The style that puts an element one square large at a point. Only a change of point slides. */
export function placed({ x, y }: Point): { translate: string } {
  return { translate: `${100 * x}% ${100 * y}%` };
}
