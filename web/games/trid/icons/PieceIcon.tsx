import "./piece.css";
import type { Colour, Kind } from "../model/piece";

interface Drawing {
  /** Filled and outlined, from the back to the front. */
  parts: readonly string[];
  /** Lines in the colour that contrasts with the fill. */
  lines: string;
  /** A streak of light on a black piece, of shade on a white one. */
  sheen: string;
}

const FOOT = "M23 88v-4c0-4 3-7 8-7h38c5 0 8 3 8 7v4z";

function ball(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

const DRAWINGS: Record<Kind, Drawing> = {
  king: {
    parts: [
      "M46.5 7h7v6.5H60v7h-6.5V32h-7V20.5H40v-7h6.5z",
      "M31 69C27 60 14 55 14 43c0-8 6-13 14-13 9 0 17 6 22 15 5-9 13-15 22-15 8 0 14 5 14 13 0 12-13 17-17 26z",
      "M50 27c6 0 9 5 9 11 0 9-5 17-5 31h-8c0-14-5-22-5-31 0-6 3-11 9-11z",
      "M30 68h40l-1 10H31z",
      FOOT,
    ],
    lines: "M34 68h32M34 77h32M41.5 42c1 8 4 14 4.5 25M58.5 42c-1 8-4 14-4.5 25",
    sheen: "M76 35c9 5 6 14 0 20-4 4-7 7-9 11h-5c4-10 18-18 14-31z",
  },
  queen: {
    parts: [
      "M30 69 14 31l19 19-2-29 13 26 6-31 6 31 13-26-2 29 19-19-16 38z",
      ball(13, 28, 5),
      ball(30.5, 18, 5),
      ball(50, 13.5, 5),
      ball(69.5, 18, 5),
      ball(87, 28, 5),
      "M30 68h40l-1 10H31z",
      FOOT,
    ],
    lines: "M34 68h32M34 77h32M32 60q18-6 36 0",
    sheen: "M80 40 69 66h-7l5-13z",
  },
  rook: {
    parts: [
      "M35 40h30l4 38H31z",
      "M26 15h11v9h7.5v-9h11v9H63v-9h11v18l-8 9H34l-8-9z",
      "M30 69h40l2 9H28z",
      FOOT,
    ],
    lines: "M31 33h38M38 42h24M36 69h28M32 77h36",
    sheen: "M58 44h6l2 23h-7z",
  },
  bishop: {
    parts: [
      "M41 63h18c0 7 3 11 8 15H33c5-4 8-8 8-15z",
      "M50 18c11 8 20 18 20 28 0 7-4 12-9 15H39c-5-3-9-8-9-15 0-10 9-20 20-28z",
      ball(50, 14, 5.5),
      "M36 60h28a3.5 3.5 0 0 1 0 7H36a3.5 3.5 0 0 1 0-7z",
      FOOT,
    ],
    lines: "M58 31 47 46M40 60h20M37 77h26",
    sheen: "M63 35c7 9 7 17-3 23h-6c9-6 11-14 9-23z",
  },
  knight: {
    parts: [
      "M32 78c0-13 12-18 16-31-4 3-9 4-13 5-3 1-5 5-9 7-3 1-5 0-6-2-4 0-7-4-5-9 3-6 9-12 12-19 2-4 5-6 9-8l1-11 9 8 5-8 3 10c18 5 26 26 21 58z",
      FOOT,
    ],
    lines: `${ball(35, 33, 1.3)}M20.5 49.5l.5-1M48 47q3-3 3-8M36 77h32M58 28c9 8 12 22 10 41`,
    sheen: "M57 23c15 7 20 26 17 52h-6c3-22-1-40-11-52z",
  },
  pawn: {
    parts: [
      "M43 51h14c0 13 4 21 10 27H33c6-6 10-14 10-27z",
      ball(50, 33, 13),
      "M39 45h22a3.75 3.75 0 0 1 0 7.5H39a3.75 3.75 0 0 1 0-7.5z",
      "M27 88v-4c0-4 3-7 8-7h30c5 0 8 3 8 7v4z",
    ],
    lines: "M43 45h14M38 77h24",
    sheen: "M55 23c9 5 8 17-1 21 5-7 5-14 1-21z",
  },
};

/** The flat picture of a piece. It fills its parent and is hidden from screen readers. */
export function PieceIcon({ kind, colour }: { kind: Kind; colour: Colour }) {
  const { parts, lines, sheen } = DRAWINGS[kind];
  return (
    <svg class={`trid-figure trid-figure-${colour}`} viewBox="0 0 100 100" aria-hidden="true">
      {parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path class="trid-figure-sheen" d={sheen} />
      <path class="trid-figure-lines" d={lines} />
    </svg>
  );
}
