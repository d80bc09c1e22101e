import { api } from "../../api/client";
import type { StreamState } from "../../api/connection";
import type { Rules, TableState } from "../../api/types";
import type { GameModule } from "../../app/game";
import { bidiIsolate, formatList, playerName } from "../../i18n/format";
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

/** Names the seat, because another tab may have logged this browser in as somebody else. */
export function sendCommand({ id, seat }: TableState, command: string): Promise<unknown> {
  return api("POST", `/games/${id}/commands`, { command, seat: seat ?? undefined });
}

export function nameOf(state: TableState, seat: number): string {
  return bidiIsolate(playerName(state.seats[seat]?.name ?? ""));
}

export function namesOf(state: TableState, seats: readonly number[]): string {
  return formatList(seats.map((seat) => nameOf(state, seat)));
}
