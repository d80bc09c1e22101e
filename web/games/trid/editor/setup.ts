// The position string of docs/trid.md, as something to edit. The server says whether it is legal.
import { type Level, MAIN_LEVELS, PINS, widthOf } from "../model/geometry";

export interface EditedBoard {
  level: Level;
  /** `w` or `b` for an attack board. */
  owner: string;
  /** A letter for each square, or an empty text, row by row from the highest rank. */
  squares: readonly string[];
}

export interface Setup {
  boards: readonly EditedBoard[];
  turn: string;
  rights: string;
}

export function readSetup(position: string): Setup {
  const [pieces = "", turn = "w", rights = "-"] = position.split(" ");
  const boards = pieces.split(",").map((text, index) => {
    const [, level = MAIN_LEVELS[index] ?? "", owner = "", rows = ""] =
      /^(?:(\w+)([wb]):)?(.*)$/.exec(text) ?? [];
    const squares = [...rows.replaceAll("/", "")].flatMap((sign) =>
      /\d/.test(sign) ? Array<string>(Number(sign)).fill("") : sign,
    );
    return { level, owner, squares };
  });
  return { boards, turn, rights: rights.replace("-", "") };
}

function writeBoard({ level, owner, squares }: EditedBoard): string {
  const signs = squares.map((letter) => letter || ".").join("");
  const rows = signs.match(new RegExp(`.{${widthOf(level)}}`, "g")) ?? [];
  return (owner && `${level}${owner}:`) + rows.join("/").replace(/\.+/g, (run) => `${run.length}`);
}

export function writeSetup({ boards, turn, rights }: Setup): string {
  const inOrder = [...boards].sort(
    (one, other) => PINS.indexOf(one.level) - PINS.indexOf(other.level),
  );
  const castling = [..."KQkq"].filter((right) => rights.includes(right)).join("") || "-";
  return `${inOrder.map(writeBoard).join(",")} ${turn} ${castling} - 0 1`;
}
