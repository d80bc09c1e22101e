import type { Rules, TableState } from "../../api/types";
import type { GameModule } from "../../app/game";
import type { StreamState } from "./connection";
import type { TableInfo } from "./tableInfo";

/** A table as it stands now, which most parts of its page need. */
export interface LiveTable {
  stream: StreamState;
  state: TableState;
  rules: Rules;
  game: GameModule;
  info: TableInfo;
  /** Sends a command, and says so if it fails. */
  command(name: string): void;
  showMessage(sentence: string | null): void;
}
