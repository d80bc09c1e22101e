import { View } from "../../../api/view";
import type { Scene } from "../../../app/game";
import { callTool } from "../../../features/tools/api";
import { type Level, MAIN_LEVELS, squaresOf, widthOf } from "../model/geometry";

/** A position for teaching, in a form that is easier to write than the position string. */
export interface Setup {
  /** As `Nb3W`, with a small letter for Black and `D` for a fresh pawn. */
  pieces: string;
  /** Pins and owners in the position string's order, if not those of the start. */
  boards?: string;
  castling?: string;
  /** Who begins, if not White. */
  turn?: "b";
  /** What has been played from there. */
  played?: readonly string[];
}

export const START: Setup = {
  pieces: [
    "Rz0QL1 Qa0QL1 Kd0KL1 Re0KL1 Dz1QL1 Da1QL1 Dd1KL1 De1KL1 Na1W Bb1W Bc1W Nd1W Da2W Db2W Dc2W Dd2W",
    "rz9QL6 qa9QL6 kd9KL6 re9KL6 dz8QL6 da8QL6 dd8KL6 de8KL6 na8B bb8B bc8B nd8B da7B db7B dc7B dd7B",
  ].join(" "),
};

/** Rejects with the server's refusal if one of the further moves is illegal. */
export async function sceneOf(setup: Setup, ...further: string[]): Promise<Scene> {
  const { events, moves } = await callTool("trid_position", {
    position: positionString(setup),
    play: [...(setup.played ?? []), ...further],
  });
  return { view: new View().after(events), actions: moves };
}

function positionString({
  pieces,
  boards = "QL1w QL6b KL1w KL6b",
  castling = "-",
  turn,
}: Setup): string {
  const letters = new Map(pieces.split(" ").map((piece) => [piece.slice(1), piece.charAt(0)]));
  function rowsOf(level: Level): string {
    const squares = squaresOf(level).map((square) => letters.get(square) ?? ".");
    const rows = squares.join("").match(new RegExp(`.{${widthOf(level)}}`, "g")) ?? [];
    return rows
      .reverse()
      .join("/")
      .replace(/\.+/g, (run) => `${run.length}`);
  }
  const levels = [
    ...MAIN_LEVELS.map(rowsOf),
    ...boards.split(" ").map((board) => `${board}:${rowsOf(board.slice(0, 3))}`),
  ];
  // Not move 1, on which nobody may castle.
  return `${levels.join(",")} ${turn ?? "w"} ${castling} - 0 2`;
}
