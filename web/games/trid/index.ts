import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { PositionEditor } from "./editor/PositionEditor";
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
  analysis: { marksBest: true, PositionEditor },
  speech,
  log,
  logLength,
  toAct,
  notice,
  explore,
  describeEnding,
};
