import { api, type ResponseOf } from "../../api/client";
import type { TableState } from "../../api/types";

/** The events of each frame and, once the game is finished, how many actions preceded each. */
export type GameHistory = ResponseOf<"GET", "/games/{id}/history">;

export function fetchTable(id: string): Promise<TableState> {
  return api("GET", "/games/{id}", { path: { id }, query: { details: true } });
}

/** The caller's seat in an imported game, by their names. It is null for an anonymous visitor. */
export function fetchOwnSeat(id: string): Promise<number | null> {
  return api("GET", "/me/seats/{id}", { path: { id } }).then(
    ({ seat }) => seat,
    () => null,
  );
}

/** The views that a seat has had. With null, those that the caller has had. */
export function fetchHistory(id: string, seat: number | null): Promise<GameHistory> {
  return api("GET", "/games/{id}/history", { path: { id }, query: { seat: seat ?? undefined } });
}

/** Whether the server has listed the command as one that the viewer may send now. */
export function maySend({ commands }: TableState, command: string): boolean {
  return commands?.includes(command) ?? false;
}

/** It names the seat, because another tab may have logged this browser in as somebody else. */
export function sendCommand(
  { id, seat }: Pick<TableState, "id" | "seat">,
  command: string,
): Promise<unknown> {
  const body = { command, seat: seat ?? undefined };
  return api("POST", "/games/{id}/commands", { path: { id }, body });
}
