import type { GameModule } from "../../app/game";
import { Board } from "./Board";
import { commentary } from "./commentary";
import { Holdings, SeatMark } from "./Holdings";
import { describeEnding, log, notice, toAct } from "./report";
import { speech } from "./speech";
import { explain } from "./words/refusals";

export const game: GameModule = {
  seating: "across",
  Board,
  SeatMark,
  Holdings,
  commentary,
  speech,
  log,
  toAct,
  notice,
  explain,
  describeEnding,
};
