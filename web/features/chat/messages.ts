import { api } from "../../api/client";
import type { ChatMessage, ChatRemoved } from "../../api/types";
import { useFetch } from "../../api/useFetch";

const MAX_KEPT = 200;

/**
 * Appends a message to the list that a socket's owner keeps, and drops the oldest beyond a limit.
 */
export function withMessage(known: readonly ChatMessage[], message: ChatMessage): ChatMessage[] {
  return [...known, message].slice(-MAX_KEPT);
}

export function withoutAuthor(
  known: readonly ChatMessage[],
  { player_id }: ChatRemoved,
): ChatMessage[] {
  return known.filter(({ player }) => player.id !== player_id);
}

/** The stored messages, followed by the newer ones of `later`. They are null until fetched. */
export function useMessages(
  room: string,
  later: readonly ChatMessage[],
  epoch: string | number,
): { messages: ChatMessage[] | null; failure: string | null } {
  const { data, failure } = useFetch(
    () =>
      room === "lobby"
        ? api("GET", "/lobby/chat")
        : api("GET", "/games/{id}/chat", { path: { id: room } }),
    `${room} ${epoch}`,
  );
  const stored = data?.messages;

  if (!stored) return { messages: null, failure };
  const last = stored.at(-1)?.id ?? 0;
  const fresh = new Map(later.filter(({ id }) => id > last).map((one) => [one.id, one]));
  return { messages: [...stored, ...[...fresh.values()].sort((a, b) => a.id - b.id)], failure };
}

export function sendMessage(room: string, text: string): Promise<ChatMessage> {
  if (room === "lobby") return api("POST", "/lobby/chat", { body: { text } });
  return api("POST", "/games/{id}/chat", { path: { id: room }, body: { text } });
}
