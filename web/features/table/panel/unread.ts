import { useEffect } from "preact/hooks";
import type { ChatMessage, TableState } from "../../../api/types";
import { useSession } from "../../../app/session";
import { usePreference } from "../../../ui/preferences";

/** Counts the unread messages from others. While `reading`, they are marked as read. */
export function useUnread(state: TableState, messages: ChatMessage[], reading: boolean): number {
  const { me } = useSession();
  // Spectators' messages have their own read marker, since players receive them late.
  const [marks, setMarks] = usePreference(`chat.${state.id}`);
  const [fromPlayers = 0, fromSpectators = 0] = marks?.split(" ").map(Number) ?? [];
  const unread = messages.filter(
    ({ id, player, spectator }) =>
      player.id !== me?.id && id > (spectator ? fromSpectators : fromPlayers),
  );

  useEffect(() => {
    if (!reading || unread.length === 0) return;
    const last = (kind: boolean) => messages.filter(({ spectator }) => spectator === kind).at(-1);
    setMarks(`${last(false)?.id ?? fromPlayers} ${last(true)?.id ?? fromSpectators}`);
  });
  return reading ? 0 : unread.length;
}
