import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { commentary } from "./review/commentary";
import { explain } from "./text/refusals";
import { t } from "./locales";
import { log } from "./text/log";
import { orderTitle } from "./orders/orders";
import { speech } from "./speech";
import { describeEnding, notice, toAct } from "./text/status";
import { loadFaces, SeatMark } from "./tiles/Tile";
import { revealHands } from "./model/table";

export const game: GameModule = {
  seating: "within",
  prepare: loadFaces,
  Board,
  SeatMark,
  commentary,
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
  toAct,
  notice,
  revealHands,
  orderTitle,
  explain,
  describeEnding,
};
