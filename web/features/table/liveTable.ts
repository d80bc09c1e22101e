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
  info: TableInfo;
  /** Sends a command, and shows the error if it fails. */
  command(name: string): void;
  showMessage(sentence: string | null): void;
}
