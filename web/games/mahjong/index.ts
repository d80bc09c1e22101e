import type { GameModule } from "../../shell/game";
import { Board } from "./Board";
import { commentary } from "./commentary";
import { spelledOut } from "./kinds";
import { describeEnding, log, notice, toAct } from "./report";
import { loadFaces, SeatMark } from "./Tile";
import { layOpen } from "./table";

export const game: GameModule = {
  seating: "within",
  prepare: loadFaces,
  Board,
  SeatMark,
  commentary,
  log,
  toAct,
  notice,
  layOpen,
  reword: spelledOut,
  describeEnding,
};
