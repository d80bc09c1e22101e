import type { GameModule } from "../shell/game";
import type { ToolEntry } from "../shell/tools/tool";

/** Each game's code, fetched when a table of that game is opened. */
export const games: Readonly<Record<string, () => Promise<{ game: GameModule }>>> = {
  carcassonne: () => import("./carcassonne"),
  mahjong: () => import("./mahjong"),
  trid: () => import("./trid"),
};

export const tools: readonly ToolEntry[] = [
  {
    name: "hand",
    title: "Mahjong hand",
    game: "mahjong",
    load: () => import("./mahjong/calculator/Calculator"),
  },
  {
    name: "position",
    title: "Tri-D position",
    game: "trid",
    load: () => import("./trid/PositionTool"),
  },
];
