import type { GameModule } from "../../app/game";
import { Board } from "./Board";
import { commentary } from "./commentary";
import { explain } from "./explain";
import { t } from "./locales";
import { log } from "./log";
import { orderTitle } from "./orders";
import { speech } from "./speech";
import { describeEnding, notice, toAct } from "./status";
import { loadFaces, SeatMark } from "./Tile";
import { revealHands } from "./table";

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
