// What the server sends on a WebSocket; see docs/api.md.
import type { Refusal } from "./refusal";
import type { Schemas, TableState } from "./types";

export type ChatMessage = Schemas["ChatMessage"];

/** The author of some messages has been banned or deleted. */
export interface ChatRemoved {
  type: "chat_removed";
  player_id: number;
}

export type LobbyMessage =
  | ChatMessage
  | ChatRemoved
  | ({ type: "error"; prompt: number | null } & Refusal)
  | { type: "heartbeat" };

export type TableMessage =
  | LobbyMessage
  | ({ type: "snapshot" } & TableState)
  | ({ type: "update" } & Pick<TableState, "status" | "events" | "prompt"> &
      Partial<Pick<TableState, "seats" | "deal" | "ending" | "results">>)
  | Schemas["Ok"];
