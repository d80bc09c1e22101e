import { Figure } from "../Figure";
import {
  cellOf,
  firstCellOf,
  isDark,
  isPin,
  type Level,
  levelOf,
  squaresOf,
  tierOf,
  widthOf,
} from "../geometry";
import { KINDS, LETTERS } from "../position";

/** From the back to the front. */
const LEVELS: readonly Level[] = ["QL1", "W", "KL1", "N", "QL6", "B", "KL6"];
// In the drawing's units: a step along a file, the two parts of one along a rank, and a storey.
const [RANK, SLANT, DEPTH, RISE] = [19, 7.5, 5.5, 12];
const MAN = 21;

/** Where a point of the grid lies on a level, seen from beside the king's wing. */
export function project(level: Level, file: number, rank: number): [number, number] {
  const height = 2 * tierOf(level) + Number(isPin(level));
  return [87 + RANK * rank - SLANT * file, 104 + DEPTH * file - RISE * height];
}

/** The set in a box of 320 by 160. A man is written as `Nb3W`, with a small letter for Black. */
export function Drawing({ men }: { men: string }) {
  return (
    <>
      {LEVELS.map((level) => (
        <g key={level}>
          <Plate level={level} />
          {men
            .split(" ")
            .filter((man) => levelOf(man.slice(1)) === level)
            .sort((one, other) => cellOf(one.slice(1)).file - cellOf(other.slice(1)).file)
            .map((man) => (
              <Man key={man} man={man} />
            ))}
        </g>
      ))}
    </>
  );
}

function Plate({ level }: { level: Level }) {
  const { file, rank } = firstCellOf(level);
  const width = widthOf(level);
  const lying = (down: number) => {
    const [x, y] = project(level, 0, 0);
    return `matrix(${-SLANT} ${DEPTH} ${RANK} 0 ${x} ${y + down})`;
  };
  const frame = { x: file - 0.12, y: rank - 0.08, width: width + 0.24, height: width + 0.16 };
  const dark = squaresOf(level).filter(isDark).map(cellOf);
  // An attack board's post stands under its middle, and a main board's on the board below.
  const posts = isPin(level)
    ? [[1, 1, RISE]]
    : level === "W"
      ? []
      : [
          [0.1, 1, 2 * RISE],
          [3.9, 1, 2 * RISE],
        ];
  return (
    <>
      {posts.map(([across = 0, along = 0, length]) => (
        <path
          key={across}
          d={`M${project(level, file + across, rank + along)}v${length}`}
          stroke="#d2a94f"
          stroke-width="1.4"
        />
      ))}
      <rect {...frame} transform={lying(1.8)} fill="#3f2b1b" />
      <g transform={lying(0)}>
        <rect {...frame} fill="#6d4c33" />
        <rect x={file} y={rank} width={width} height={width} fill="#efdfc0" />
        <path
          d={dark.map((cell) => `M${cell.file} ${cell.rank}h1v1h-1z`).join("")}
          fill="#b98f68"
        />
      </g>
    </>
  );
}

function Man({ man }: { man: string }) {
  const [letter, square] = [man.charAt(0), man.slice(1)];
  const kind = KINDS.find((kind) => LETTERS[kind] === letter.toUpperCase()) ?? "pawn";
  const { file, rank } = cellOf(square);
  const [x, y] = project(levelOf(square), file + 0.65, rank + 0.55);
  return (
    <svg x={x - MAN / 2} y={y - 0.88 * MAN} width={MAN} height={MAN} aria-hidden="true">
      <Figure kind={kind} colour={letter === letter.toUpperCase() ? "white" : "black"} />
    </svg>
  );
}
