import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { t } from "./locales";
import { onlyKnownSeat, revealHands } from "./model/table";
import { orderTitle } from "./orders/orders";
import { analysis } from "./review/analysis";
import { commentary } from "./review/commentary";
import { speech } from "./speech";
import { log, logLength } from "./text/log";
import { explain } from "./text/refusals";
import { describeEnding, notice, toAct } from "./text/status";
import { loadFaces, SeatMark } from "./tiles/Tile";

export const game: GameModule = {
  seating: "within",
  prepare: loadFaces,
  Board,
  SeatMark,
  commentary,
  analysis,
  speech,
  formats: {
    tenhou6: {
      title: "tenhou.net/6",
      use: t("For Tenhou's viewer, and reviewers that take its logs."),
      extension: "json",
    },
    mjai: {
      title: "mjai",
      use: t("An event on each line, for bots and their tools."),
      extension: "jsonl",
    },
  },
  log,
  logLength,
  toAct,
  notice,
  revealHands,
  onlyKnownSeat,
  orderTitle,
  explain,
  describeEnding,
};
