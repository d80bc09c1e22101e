import "./pieces/pieces.css";
import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { commentary } from "./text/commentary";
import { SeatMark } from "./pieces/Figure";
import { Holdings } from "./board/Holdings";
import { t } from "./locales";
import { explain } from "./text/inputHints";
import { describeEnding, log, notice, toAct } from "./text/log";
import { Sheet } from "./guide/TileSheet";
import { speech } from "./speech";
import { loadTiles } from "./model/tiles";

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
