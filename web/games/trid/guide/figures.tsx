import { Drawing, project } from "../cover/Drawing";
import { PieceIcon } from "../icons/PieceIcon";
import {
  FILES,
  firstCellOf,
  isDark,
  isPin,
  type Level,
  MAIN_LEVELS,
  squaresOf,
  widthOf,
} from "../model/geometry";
import { KIND_NAMES } from "../model/names";
import { KINDS, type Kind, LETTERS } from "../model/piece";
import { t } from "./locales";
import { START } from "./setup";

const AT_THE_START: readonly Level[] = [...MAIN_LEVELS, "QL1", "KL1", "QL6", "KL6"];

const PROJECTION = { slant: 7, depth: 6, rise: 37, piece: 18 };
const BOX = { x: -76, y: -208, width: 312, height: 254 };

/** The set at the start, from the side. */
export function SideView() {
  return (
    <svg class="trid-side" viewBox={Object.values(BOX).join(" ")} aria-hidden="true">
      <rect {...BOX} rx="7" />
      <Drawing pieces={START.pieces} projection={PROJECTION} />
      {MAIN_LEVELS.map((level) => {
        const [x, y] = project(PROJECTION, level, 4, firstCellOf(level).rank + 4);
        return (
          <text key={level} x={x + 8} y={y + 9}>
            {level}
          </text>
        );
      })}
    </svg>
  );
}

/** The one grid that the levels make, with a bar beside the ranks of each main board. */
export function TopView() {
  const box = (level: Level) => {
    const { file, rank } = firstCellOf(level);
    const width = widthOf(level);
    return { x: file, y: 10 - rank - width, width, height: width };
  };
  const cells = new Map(
    AT_THE_START.flatMap(squaresOf).map((square) => [square.slice(0, 2), square]),
  );
  return (
    <svg class="trid-board trid-top" viewBox="-0.8 -0.2 9 11" aria-hidden="true">
      {[...cells].map(([cell, square]) => (
        <rect
          key={cell}
          class={isDark(square) ? "trid-dark" : "trid-light"}
          x={FILES.indexOf(cell.charAt(0))}
          y={9 - Number(cell[1])}
          width="1"
          height="1"
        />
      ))}
      {AT_THE_START.filter(isPin).map((pin) => (
        <rect key={pin} class="trid-top-pin" {...box(pin)} />
      ))}
      {MAIN_LEVELS.map((level, tier) => {
        const { y } = box(level);
        const x = 6.3 + 0.9 * (tier % 2);
        return (
          <g key={level} class="trid-top-level">
            <rect x={x} y={y + 0.06} width="0.75" height="3.88" rx="0.2" />
            <text x={x + 0.375} y={y + 2.17}>
              {level}
            </text>
          </g>
        );
      })}
      {[...FILES].map((file, index) => (
        <text key={file} x={index + 0.5} y="10.6">
          {file}
        </text>
      ))}
      {[..."0123456789"].map((rank, index) => (
        <text key={rank} x="-0.45" y={9.66 - index}>
          {rank}
        </text>
      ))}
      <circle cx="2.5" cy="5.5" r="0.46" />
      <text class="trid-top-cell" x="2.5" y="5.65">
        b4
      </text>
    </svg>
  );
}

const MOVEMENTS: Record<Kind, string> = {
  king: t("One cell in any direction."),
  queen: t("Any distance along a file, a rank or a diagonal."),
  rook: t("Any distance along a file or a rank."),
  bishop: t("Any distance along a diagonal."),
  knight: t("Two cells one way and one the other, over anything."),
  pawn: t(
    "One cell forward, or two if it has not yet moved or been carried. It captures diagonally forward.",
  ),
};

export function Pieces() {
  return (
    <ul class="trid-men">
      {KINDS.map((kind) => (
        <li key={kind}>
          <PieceIcon kind={kind} colour="white" />
          <p>
            <b>{KIND_NAMES[kind]}</b> {kind !== "pawn" && <kbd>{LETTERS[kind]}</kbd>}
            <br />
            {MOVEMENTS[kind]}
          </p>
        </li>
      ))}
    </ul>
  );
}
