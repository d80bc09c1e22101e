import type { Size } from "../../../ui/useElementSize";

/** `tall` is an upright screen, and `short` a phone on its side. */
export type Shape = "wide" | "tall" | "short";

interface BoardLayout {
  shape: Shape;
  /** The width of a tile in the viewer's hand, in pixels. */
  handTile: number;
  /** How many of those the hand and the melds beside it may take. */
  places: number;
  /** Whether the hand takes two rows, because in one its tiles would be too narrow for a finger. */
  twoRows: boolean;
}

export function boardLayoutOf(
  { width, height }: Size,
  seats: number,
  seated: boolean,
): BoardLayout {
  const shape = width < height ? "tall" : height < 520 ? "short" : "wide";
  const twoRows = seated && shape === "tall" && width < 520 && height >= 520;
  // Beside the hand, three players need a place for Norths.
  const places = twoRows ? 8.4 : shape === "tall" ? 14.4 : seats === 4 ? 14.6 : 15.4;
  const most = height * { wide: 0.082, tall: 0.066, short: 0.125 }[shape];
  const handTile = Math.floor(Math.min((width - 8) / places, most) * 2) / 2;
  return { shape, handTile, places, twoRows };
}

/** Where a seat's things lie, seen from that seat, in widths of a river tile from the centre. */
interface Side {
  /** The distances to the first row of the river and to the table's edge. */
  river: number;
  edge: number;
  /** The stretch of that edge which the hand and melds may take. */
  from: number;
  length: number;
}

export interface FieldLayout {
  /** The width of a river tile, in pixels. Every other length is in these. */
  unit: number;
  /** From the top of the field to the middle of the centre square. */
  middle: number;
  centre: Size;
  /** Bottom, right, top, left. */
  sides: [Side, Side, Side, Side];
}

const CENTRE_WIDTH = 6.5;
const GAP = 0.14;
const RIVER_DEPTH = 3 * 1.36 + GAP;
const EDGE_DEPTH = 1.45;

export function fieldLayoutOf(box: Size, shape: Shape): FieldLayout {
  const tall = shape === "tall";
  // Only on an upright screen do the viewer's melds lie on the field.
  const aroundCentre = 2 * RIVER_DEPTH + (tall ? 2 * EDGE_DEPTH : EDGE_DEPTH + 0.2);
  const leastCentre = shape === "wide" ? 5 : 4.1;
  // A wider field has the names of the side seats between their rivers and their hands.
  const leastWidth = CENTRE_WIDTH + 2 * (RIVER_DEPTH + EDGE_DEPTH + (tall ? 0 : 3.2));
  const unit = Math.min(box.width / leastWidth, box.height / (aroundCentre + leastCentre));
  const height = box.height / unit;
  const centre = { width: CENTRE_WIDTH, height: Math.min(height - aroundCentre, CENTRE_WIDTH) };
  const middle = tall ? height / 2 : (height + EDGE_DEPTH + 0.2) / 2;
  const half = Math.min(box.width / unit / 2, 15);
  const [above, below] = [middle, height - middle];

  const flat = (edge: number): Side => ({
    river: centre.height / 2 + GAP,
    edge,
    from: tall ? EDGE_DEPTH - half : -7.5,
    length: tall ? 2 * half - EDGE_DEPTH - 0.1 : 15,
  });
  const upright = (toLeft: number): Side => ({
    river: CENTRE_WIDTH / 2 + GAP,
    edge: half,
    from: (tall ? EDGE_DEPTH : 0.3) - toLeft,
    length: height - (tall ? EDGE_DEPTH + 0.1 : 0.6),
  });
  return {
    unit,
    middle,
    centre,
    sides: [flat(below), upright(below), flat(above), upright(above)],
  };
}

/** The side of the table at which a seat sits. With three players the top is empty. */
export function sideOf(seat: number, nearSeat: number, seats: number): 0 | 1 | 2 | 3 {
  const turns = (seat - nearSeat + seats) % seats;
  return (turns === seats - 1 ? 3 : turns) as 0 | 1 | 2 | 3;
}
