import type { GameModule } from "../shell/game";

/** Each game's code, fetched when a table of that game is opened. */
export const games: Readonly<Record<string, () => Promise<{ game: GameModule }>>> = {
  carcassonne: () => import("./carcassonne"),
  mahjong: () => import("./mahjong"),
  trid: () => import("./trid"),
};
