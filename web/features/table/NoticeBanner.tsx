import { useEffect, useRef } from "preact/hooks";
import { useSession } from "../../app/session";
import { bidiIsolate } from "../../i18n/format";
import { getPreference, setPreference } from "../../ui/preferences";
import { TopMessage } from "../../ui/TopMessage";
import { useFlashMessage } from "../../ui/useFlashMessage";
import { useNow } from "./clock/serverTime";
import type { LiveTable } from "./liveTable";
import { noticeText } from "./notices";

/** A notice from before the page was opened is still shown if it is this recent. */
const FRESH_MS = 30_000;
/** These are shown once however old they are, since they explain extra time or answer an offer. */
const LASTING = [
  "downtime",
  "draw_declined",
  "takeback_declined",
  "pause_declined",
  "seat_declined",
];
/** The status line shows these kinds of notice itself. */
const IN_THE_STATUS = ["pause", "rematch"];

/** Briefly shows the latest notice, or a new chat message while the chat is closed. */
export function NoticeBanner({ table, chatOpen }: { table: LiveTable; chatOpen: boolean }) {
  const { state, stream, info } = table;
  const { me } = useSession();
  const now = useNow(null);
  const [text, show] = useFlashMessage();

  const latest = info.notices.at(-1);
  const isOpening = useRef(true);
  useEffect(() => {
    const wasOpening = isOpening.current;
    isOpening.current = false;
    const seen = `notice.${state.id}`;
    if (!latest || state.status === "finished" || IN_THE_STATUS.includes(latest.kind)) return;
    const isLasting = LASTING.includes(latest.kind);
    const isOld = isLasting ? getPreference(seen) === `${latest.id}` : now - latest.at >= FRESH_MS;
    if (wasOpening && isOld) return;
    if (isLasting) setPreference(seen, `${latest.id}`);
    show(noticeText(latest, state));
  }, [latest?.id]);

  const lastMessage = stream.chat.at(-1);
  const lastMessageId = useRef(0);
  useEffect(() => {
    // When the last message is removed, the one before it must not be shown again.
    if (!lastMessage || lastMessage.id <= lastMessageId.current) return;
    lastMessageId.current = lastMessage.id;
    if (!chatOpen && lastMessage.player.id !== me?.id)
      show(`${bidiIsolate(lastMessage.player.name)}: ${bidiIsolate(lastMessage.text)}`);
  }, [lastMessage]);

  return (
    <div class="table-news" aria-live="polite">
      <TopMessage class="table-notice" text={text}>
        {text && <span class="table-notice-text">{text}</span>}
      </TopMessage>
    </div>
  );
}
