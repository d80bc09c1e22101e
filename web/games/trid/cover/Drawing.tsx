import { PieceIcon } from "../icons/PieceIcon";
import {
  cellOf,
  firstCellOf,
  heightOf,
  isDark,
  isPin,
  type Level,
  levelOf,
  squaresOf,
  widthOf,
} from "../model/geometry";
import { KINDS, LETTERS } from "../model/piece";

/** From the back to the front. */
const LEVELS: readonly Level[] = ["QL1", "W", "KL1", "N", "QL6", "B", "KL6"];
/** The length of a square along its file. */
const RANK = 20;

/** How the set is seen from beside the king's wing. White's far corner on W is at the origin. */
interface Projection {
  /** How far to the left and down the next file lies. */
  slant: number;
  depth: number;
  /** From a main board up to its attack boards, which is half the way to the next. */
  rise: number;
  /** The side of a piece's picture. */
  piece: number;
}

export function project(
  projection: Projection,
  level: Level,
  file: number,
  rank: number,
): [number, number] {
  return [
    RANK * rank - projection.slant * file,
    projection.depth * file - projection.rise * heightOf(level),
  ];
}

/** The set as it stands at the start. A piece is written as `Nb3W`, with a small letter for Black. */
export function Drawing({ pieces, projection }: { pieces: string; projection: Projection }) {
  return (
    <>
      {LEVELS.map((level) => (
        <g key={level}>
          <LevelPlate {...{ level, projection }} />
          {pieces
            .split(" ")
            .filter((piece) => levelOf(piece.slice(1)) === level)
            .sort((one, other) => cellOf(one.slice(1)).file - cellOf(other.slice(1)).file)
            .map((piece) => (
              <Piece key={piece} {...{ piece, projection }} />
            ))}
        </g>
      ))}
    </>
  );
}

function LevelPlate({ level, projection }: { level: Level; projection: Projection }) {
  const { file, rank } = firstCellOf(level);
  const width = widthOf(level);
  const [x, y] = project(projection, level, 0, 0);
  const lying = (down: number) =>
    `matrix(${-projection.slant} ${projection.depth} ${RANK} 0 ${x} ${y + down})`;
  const frame = { x: file - 0.2, y: rank - 0.08, width: width + 0.4, height: width + 0.16 };
  const dark = squaresOf(level).filter(isDark).map(cellOf);
  const post = (across: number, along: number, storeys: number) =>
    `M${project(projection, level, file + across, rank + along)}v${storeys * projection.rise}`;
  return (
    <>
      {level !== "W" && (
        <path
          d={isPin(level) ? post(1, 1, 1) : post(0, 2, 2) + post(4, 2, 2)}
          stroke="#e2bb5e"
          stroke-width="1.4"
        />
      )}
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

function Piece({ piece, projection }: { piece: string; projection: Projection }) {
  const [letter, square, size] = [piece.charAt(0), piece.slice(1), projection.piece];
  const kind = KINDS.find((kind) => LETTERS[kind] === letter.toUpperCase()) ?? "pawn";
  const { file, rank } = cellOf(square);
  const [x, y] = project(projection, levelOf(square), file + 0.65, rank + 0.55);
  return (
    <svg x={x - size / 2} y={y - 0.88 * size} width={size} height={size} aria-hidden="true">
      <PieceIcon kind={kind} colour={letter === letter.toUpperCase() ? "white" : "black"} />
    </svg>
  );
}
