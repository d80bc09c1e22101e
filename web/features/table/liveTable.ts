import type { Rules, TableState } from "../../api/types";
import type { GameModule } from "../../app/game";
import type { StreamState } from "./connection";
import type { TableInfo } from "./tableInfo";

/** The current state of a table, which most components of its screen need. */
export interface LiveTable {
  stream: StreamState;
  state: TableState;
  rules: Rules;
  game: GameModule;
  /** In an imported game, the seat that has one of the viewer's names. */
  importedSeat: number | null;
  info: TableInfo;
  /** Sends a command, and shows the error if it fails. */
  command(name: string): void;
  showMessage(sentence: string | null): void;
}
