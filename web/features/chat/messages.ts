import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ChatMessage, Schemas, StreamMessage } from "../../api/types";
import { useFetch } from "../../api/useFetch";

const MAX_KEPT = 200;
/** How many messages the server gives at a time. */
const PAGE = 100;

/**
 * Appends a message to the list that a socket's owner keeps, and drops the oldest beyond a limit.
 */
export function withMessage(known: readonly ChatMessage[], message: ChatMessage): ChatMessage[] {
  return [...known, message].slice(-MAX_KEPT);
}

type Removal = Schemas["ChatRemoved" | "MessageRemoved"];

export function isRemoval(message: StreamMessage): message is Removal {
  return message.type === "chat_removed" || message.type === "message_removed";
}

export function withoutRemoved(known: readonly ChatMessage[], removal: Removal): ChatMessage[] {
  return known.filter(({ id, player }) =>
    removal.type === "chat_removed" ? player.id !== removal.player_id : id !== removal.id,
  );
}

function fetchPage(room: string, before?: number): Promise<{ messages: ChatMessage[] }> {
  const query = { before };
  if (room === "lobby") return api("GET", "/lobby/chat", { query });
  return api("GET", "/games/{id}/chat", { path: { id: room }, query });
}

/** That many pages, oldest message first. */
async function fetchLatest(room: string, pages: number) {
  let messages: ChatMessage[] = [];
  for (let page = 1; ; page++) {
    const earlier = (await fetchPage(room, messages[0]?.id)).messages;
    messages = [...earlier, ...messages];
    if (earlier.length < PAGE || page === pages)
      return { messages, hasMore: earlier.length === PAGE };
  }
}

interface Messages {
  /** Null until they have been fetched. */
  messages: ChatMessage[] | null;
  failure: string | null;
  /** Null if there are no earlier messages. */
  showEarlier: (() => void) | null;
}

/** The stored messages, followed by the newer ones of `later`. */
export function useMessages(
  room: string,
  later: readonly ChatMessage[],
  epoch: string | number,
): Messages {
  const [pages, setPages] = useState(1);
  const { data, failure } = useFetch(() => fetchLatest(room, pages), `${room} ${epoch} ${pages}`);
  if (!data) return { messages: null, failure, showEarlier: null };

  const last = data.messages.at(-1)?.id ?? 0;
  const fresh = new Map(later.filter(({ id }) => id > last).map((one) => [one.id, one]));
  return {
    messages: [...data.messages, ...[...fresh.values()].sort((a, b) => a.id - b.id)],
    failure,
    showEarlier: data.hasMore ? () => setPages(pages + 1) : null,
  };
}

export function sendMessage(room: string, text: string): Promise<ChatMessage> {
  if (room === "lobby") return api("POST", "/lobby/chat", { body: { text } });
  return api("POST", "/games/{id}/chat", { path: { id: room }, body: { text } });
}
