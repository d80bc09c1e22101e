import type { GameModule } from "../../shell/game";
import { sentence } from "../../shell/refusal";
import { Board } from "./Board";
import { commentary } from "./commentary";
import { spelledOut } from "./kinds";
import { describeEnding, log, notice, toAct } from "./report";
import { speech } from "./speech";
import { loadFaces, SeatMark } from "./Tile";
import { layOpen } from "./table";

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
      use: "For Tenhou's viewer, and reviewers that take its logs.",
      extension: "json",
    },
    mjai: {
      title: "mjai",
      use: "An event on each line, for bots and their tools.",
      extension: "jsonl",
    },
  },
  log,
  toAct,
  notice,
  layOpen,
  explain: ({ message }) => sentence(spelledOut(message)),
  describeEnding,
};
