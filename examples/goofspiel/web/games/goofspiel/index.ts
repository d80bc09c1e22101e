import type { GameModule } from "../../shell/game";
import { Board, Holdings } from "./Board";
import { SeatMark } from "./Card";
import { t } from "./phrases";
import { describeBid, describeEnding, explain, log, notice } from "./report";
import { speech } from "./speech";
import { tableOf } from "./table";

export const game: GameModule = {
  seating: "across",
  Board,
  SeatMark,
  Holdings,
  commentary: {
    moment: (view) => t("Round {number}", { number: tableOf(view).finished.length + 1 }),
    describe: describeBid,
  },
  speech,
  log,
  toAct: (view) => tableOf(view).toAct,
  notice,
  explain,
  describeEnding,
};
