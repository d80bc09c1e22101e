import "./pieces/pieces.css";
import type { GameModule } from "../../app/game";
import { Board } from "./board/Board";
import { Holdings } from "./board/Holdings";
import { TileSheet } from "./guide/TileSheet";
import { t } from "./locales";
import { loadTiles } from "./model/tileTable";
import { SeatMark } from "./pieces/Figure";
import { speech } from "./speech";
import { analysis } from "./text/analysis";
import { commentary } from "./text/commentary";
import { explain } from "./text/inputHints";
import { describeEnding, log, logLength, notice, toAct } from "./text/log";

export const game: GameModule = {
  seating: "around",
  prepare: loadTiles,
  Board,
  SeatMark,
  Holdings,
  TilesPage: TileSheet,
  commentary,
  analysis,
  speech,
  formats: {
    turns: {
      title: t("Turn list"),
      use: t("Each turn's tile and figure, for programs."),
      extension: "json",
    },
  },
  log,
  logLength,
  toAct,
  notice,
  confirmsItself: (action) => /^(place|meeple) /.test(action),
  explain,
  describeEnding,
};
