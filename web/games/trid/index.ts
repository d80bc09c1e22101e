import type { GameModule } from "../../shell/game";
import { Board } from "./Board";
import { Holdings, SeatMark } from "./Holdings";
import { describeEnding, log, notice, toAct } from "./report";

export const game: GameModule = {
  seating: "across",
  Board,
  SeatMark,
  Holdings,
  log,
  toAct,
  notice,
  describeEnding,
};
