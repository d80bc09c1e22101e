import { useEffect, useState } from "preact/hooks";
import { noticeLogout } from "../../api/client";
import { useSession } from "../../app/session";
import { t } from "../../i18n/locales";
import { Chat } from "../chat/Chat";
import { type ChatMessage, type ChatRemoved, withMessage, withoutAuthor } from "../chat/messages";

/** The server's heartbeat comes every ten seconds. */
const SILENCE_MS = 25_000;
const RECONNECT_MS = 3000;

type LobbyMessage =
  ChatMessage | ChatRemoved | { type: "heartbeat" } | { type: "error"; code: string };

export function LobbyChat() {
  const { me } = useSession();
  const [pushed, setPushed] = useState<ChatMessage[]>([]);
  const [epoch, setEpoch] = useState(0);
  useEffect(() => {
    const readAgain = () => setEpoch((count) => count + 1);
    return listen(readAgain, (news) => {
      if (news.type === "chat") return setPushed((known) => withMessage(known, news));
      setPushed((known) => withoutAuthor(known, news));
      readAgain();
    });
  }, [me?.id]);
  return (
    <section class="card lobby-chat" aria-label={t("Chat")}>
      <h2>{t("Chat")}</h2>
      <Chat room="lobby" pushed={pushed} epoch={epoch} />
    </section>
  );
}

/** Follows the lobby's stream through lost links, until the result is called. */
function listen(
  onConnected: () => void,
  onChat: (news: ChatMessage | ChatRemoved) => void,
): () => void {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function next(step: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }
  function hangUp(): void {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  function lose(): void {
    hangUp();
    next(open, RECONNECT_MS * (0.5 + Math.random() / 2));
  }
  function open(): void {
    let heard = false;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/lobby/stream`);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      next(lose, SILENCE_MS);
      if (!heard) onConnected();
      heard = true;
      const message: LobbyMessage = JSON.parse(data);
      if (message.type === "chat" || message.type === "chat_removed") onChat(message);
      if (message.type === "error") noticeLogout(message);
    };
    next(lose, SILENCE_MS);
  }

  open();
  return hangUp;
}
