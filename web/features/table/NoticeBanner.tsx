import "./notice-banner.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../../app/session";
import { bidiIsolate } from "../../i18n/format";
import { useNow } from "./clock/serverTime";
import type { LiveTable } from "./liveTable";
import { noticeText } from "./notices";

const SHOWN_MS = 6000;
const MOST_SHOWN = 2;
/** A notice from before the page was opened is still shown if it is this recent. */
const FRESH_MS = 30_000;
/** The status line shows these kinds of notice itself. */
const IN_THE_STATUS = ["pause", "rematch"];

/** Briefly shows new notices over the board, and new chat messages while the chat is closed. */
export function NoticeBanner({ table, chatOpen }: { table: LiveTable; chatOpen: boolean }) {
  const { state, stream, info } = table;
  const { me } = useSession();
  const now = useNow(null);
  const [lines, setLines] = useState<{ text: string }[]>([]);

  function show(text: string | null): void {
    if (text === null) return;
    const line = { text };
    setLines((shown) => [...shown.filter((one) => one.text !== text), line].slice(-MOST_SHOWN));
    setTimeout(() => setLines((shown) => shown.filter((one) => one !== line)), SHOWN_MS);
  }

  const latest = info.notices.at(-1);
  const lastNoticeId = useRef<number | null>(null);
  useEffect(() => {
    const before = lastNoticeId.current;
    lastNoticeId.current = latest?.id ?? 0;
    if (state.status !== "playing") return;
    for (const notice of info.notices) {
      // The latest downtime is shown however old it is, since it explains the extra time.
      const lasts = notice === latest && notice.kind === "downtime";
      const isNew = before === null ? lasts || now - notice.at < FRESH_MS : notice.id > before;
      if (isNew && !IN_THE_STATUS.includes(notice.kind)) show(noticeText(notice, state));
    }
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
      {lines.map((line) => (
        <p key={line}>{line.text}</p>
      ))}
    </div>
  );
}
