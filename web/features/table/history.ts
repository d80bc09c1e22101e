import { api } from "../../api/client";
import type { GameEvent } from "../../api/view";

export interface History {
  frames: GameEvent[][];
  /** Once the game is finished: for each frame, how many actions had been made. */
  moves?: number[];
}

/** The views that a seat has had, or with null the caller. */
export function fetchHistory(id: string, seat: number | null): Promise<History> {
  return api("GET", `/games/${id}/history${seat === null ? "" : `?seat=${seat}`}`);
}
