import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { Player } from "../../api/types";

/** As a stream pushes it; see docs/company.md. */
export interface ChatMessage {
  type: "chat";
  id: number;
  player: Player;
  text: string;
  at: number;
  spectator: boolean;
}

/** Its author has been banned or deleted. */
export interface ChatRemoved {
  type: "chat_removed";
  player_id: number;
}

const KEPT = 200;

/** For whoever holds the socket: its list with one more message, of bounded length. */
export function withMessage(known: readonly ChatMessage[], message: ChatMessage): ChatMessage[] {
  return [...known, message].slice(-KEPT);
}

export function withoutAuthor(
  known: readonly ChatMessage[],
  { player_id }: ChatRemoved,
): ChatMessage[] {
  return known.filter(({ player }) => player.id !== player_id);
}

/** The stored messages, and then each of `later` that they lack. Null until they have been read. */
export function useMessages(
  path: string,
  later: readonly ChatMessage[],
  epoch: unknown,
): { messages: ChatMessage[] | null; failure: string | null } {
  const [stored, setStored] = useState<ChatMessage[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    api<{ messages: ChatMessage[] }>("GET", path).then(
      ({ messages }) => {
        if (!wanted) return;
        setStored(messages);
        setFailure(null);
      },
      (error) => wanted && setFailure(errorMessage(error)),
    );
    return () => {
      wanted = false;
    };
  }, [path, epoch]);

  if (!stored) return { messages: null, failure };
  const last = stored.at(-1)?.id ?? 0;
  const fresh = new Map(later.filter(({ id }) => id > last).map((one) => [one.id, one]));
  return { messages: [...stored, ...[...fresh.values()].sort((a, b) => a.id - b.id)], failure };
}
