import { useEffect, useState } from "preact/hooks";
import { detectLogout } from "../../api/client";
import { ReconnectingSocket } from "../../api/socket";
import type { ChatMessage, StreamMessage } from "../../api/types";
import { useSession } from "../../app/session";
import { Chat } from "../chat/Chat";
import { isRemoval, withMessage, withoutRemoved } from "../chat/messages";
import { t } from "./locales";

export function LobbyChat() {
  const { me } = useSession();
  const [pushed, setPushed] = useState<ChatMessage[]>([]);
  const [epoch, setEpoch] = useState(0);
  useEffect(() => {
    const socket = new ReconnectingSocket<StreamMessage>("/lobby/stream", {
      onMessage(message, isFirst) {
        if (message.type === "error") detectLogout(message);
        if (message.type === "chat") setPushed((known) => withMessage(known, message));
        if (isRemoval(message)) setPushed((known) => withoutRemoved(known, message));
        if (isFirst || isRemoval(message)) setEpoch((count) => count + 1);
      },
    });
    return () => socket.close();
  }, [me?.id]);
  return (
    <section class="card lobby-chat" aria-label={t("Chat")}>
      <h2>{t("Chat")}</h2>
      <Chat room="lobby" pushed={pushed} epoch={epoch} />
    </section>
  );
}
