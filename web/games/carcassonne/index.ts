import "./land.css";
import type { GameModule } from "../../app/game";
import { Board } from "./Board";
import { commentary } from "./commentary";
import { SeatMark } from "./Figure";
import { Holdings } from "./Holdings";
import { t } from "./locales";
import { explain } from "./refusals";
import { describeEnding, log, notice, toAct } from "./report";
import { Sheet } from "./Sheet";
import { speech } from "./speech";
import { loadTiles } from "./tiles";

export const game: GameModule = {
  seating: "around",
  prepare: loadTiles,
  Board,
  SeatMark,
  Holdings,
  TilesPage: Sheet,
  commentary,
  speech,
  formats: {
    turns: {
      title: t("Turn list"),
      use: t("Each turn's tile and figure, for programs."),
      extension: "json",
    },
  },
  log,
  toAct,
  notice,
  confirmsItself: (action) => /^(place|meeple) /.test(action),
  explain,
  describeEnding,
};
