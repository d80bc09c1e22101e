/** `W`, `N` or `B` for a main board; the pin's name for an attack board. */
export type Level = string;
/** `QL1` to `QL6` or `KL1` to `KL6`. */
export type Pin = string;
/** File, rank and level: `b4N`, `z0QL1`. */
export type Square = string;

/** A place on the grid seen from above. File 0 is `z`. */
export interface Cell {
  file: number;
  rank: number;
}

export const FILES = "zabcde";

/** From the lowest up. */
export const MAIN_LEVELS: readonly Level[] = ["W", "N", "B"];

export const PINS: readonly Pin[] = ["QL", "KL"].flatMap((wing) =>
  [1, 2, 3, 4, 5, 6].map((number) => `${wing}${number}`),
);

export function isPin(name: Level | Square): boolean {
  return PINS.includes(name);
}

export function onQueensWing(pin: Pin): boolean {
  return pin.startsWith("Q");
}

/** Whether a pin stands at White's end of its main board. */
export function atWhitesEnd(pin: Pin): boolean {
  return Number(pin[2]) % 2 === 1;
}

/** The index in `MAIN_LEVELS` of a main board, or of the one that a pin stands on. */
export function tierOf(level: Level): number {
  return isPin(level) ? Math.floor((Number(level[2]) - 1) / 2) : MAIN_LEVELS.indexOf(level);
}

/** From 0 for `W`. An attack board is half a tier above its main board. */
export function heightOf(level: Level): number {
  return 2 * tierOf(level) + Number(isPin(level));
}

/** The number of squares along one side. */
export function widthOf(level: Level): number {
  return isPin(level) ? 2 : 4;
}

/** The cell of a level's lowest file and rank. */
export function firstCellOf(level: Level): Cell {
  const rank = 1 + 2 * tierOf(level);
  if (!isPin(level)) return { file: 1, rank };
  return { file: onQueensWing(level) ? 0 : 4, rank: atWhitesEnd(level) ? rank - 1 : rank + 3 };
}

/** Rank by rank from White's end, so that a square keeps its index when its board moves. */
export function squaresOf(level: Level): Square[] {
  const { file, rank } = firstCellOf(level);
  const width = widthOf(level);
  return Array.from(
    { length: width * width },
    (_, index) => `${FILES[file + (index % width)]}${rank + Math.floor(index / width)}${level}`,
  );
}

export function cellOf(square: Square): Cell {
  return { file: FILES.indexOf(square.charAt(0)), rank: Number(square[1]) };
}

export function levelOf(square: Square): Level {
  return square.slice(2);
}

export function shareCell(one: Square, other: Square): boolean {
  return one.slice(0, 2) === other.slice(0, 2);
}

export function isDark(square: Square): boolean {
  const { file, rank } = cellOf(square);
  return (file + rank) % 2 === 0;
}
