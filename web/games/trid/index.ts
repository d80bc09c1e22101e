import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { explore } from "./model/explore";
import { commentary } from "./panels/commentary";
import { Holdings, SeatMark } from "./panels/Holdings";
import { describeEnding, log, logLength, notice, toAct } from "./panels/status";
import { speech } from "./speech";

export const game: GameModule = {
  seating: "across",
  Board,
  SeatMark,
  Holdings,
  commentary,
  speech,
  log,
  logLength,
  toAct,
  notice,
  explore,
  describeEnding,
};
