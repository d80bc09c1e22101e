import type { GameModule } from "../../app/game";
import { Board, Holdings } from "./Board";
import { SeatMark } from "./Card";
import { describeBid, describeEnding, log, notice } from "./report";
import { speech } from "./speech";
import { tableOf } from "./table";

export const game: GameModule = {
  seating: "across",
  Board,
  SeatMark,
  Holdings,
  commentary: { describe: describeBid },
  speech,
  log,
  toAct: (view) => tableOf(view).toAct,
  notice,
  describeEnding,
};
