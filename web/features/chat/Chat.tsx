import "./chat.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { ChatMessage } from "../../api/types";
import { Link } from "../../app/router";
import { ensurePlayer, useSession } from "../../app/session";
import { formatTime, playerName } from "../../i18n/format";
import { DialogButton } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Form } from "../../ui/Form";
import { t } from "./locales";
import { sendMessage, useMessages, withMessage } from "./messages";

/** Within this many pixels of the end, the reader counts as following the chat. */
const FOLLOW_DISTANCE_PX = 40;

interface ChatProps {
  /** A game's id, or "lobby". */
  room: string;
  /** The latest `chat` messages from the parent's socket; `withMessage` keeps such a list. */
  pushed: readonly ChatMessage[];
  /** The room is fetched again whenever this changes, as after a reconnection or a game's end. */
  epoch: string | number;
  /** Shown under the field, such as who will read what is typed. */
  hint?: string;
  /** Called whenever the list of messages changes. */
  onMessages?(messages: ChatMessage[]): void;
}

/** A room's messages and a field to write in. It fills the height that it is given. */
export function Chat({ room, pushed, epoch, hint, onMessages }: ChatProps) {
  // The viewer's own messages show at once, even while the parent's socket is down.
  const [sent, setSent] = useState<ChatMessage[]>([]);
  const { messages, failure, showEarlier } = useMessages(room, [...pushed, ...sent], epoch);
  useEffect(() => setSent([]), [epoch]);
  useEffect(() => onMessages?.(messages ?? []), [messages?.map(({ id }) => id).join()]);
  return (
    <div class="chat">
      {messages ? <Log {...{ messages, showEarlier }} /> : <p class="chat-log hint">{failure}</p>}
      <Composer room={room} onSent={(message) => setSent((own) => withMessage(own, message))} />
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

interface LogProps {
  messages: readonly ChatMessage[];
  showEarlier: (() => void) | null;
}

function Log({ messages, showEarlier }: LogProps) {
  const { me, admin } = useSession();
  const log = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const latest = messages.at(-1);

  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    if (latest?.player.id === me?.id) follows.current = true;
    // The observer also fires at once, and when a hidden chat becomes visible.
    const observer = new ResizeObserver(() => {
      if (follows.current) box.scrollTop = box.scrollHeight;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [latest?.id, messages.length]);

  // Earlier messages come in above, and the reader stays at the same line.
  const fromEnd = useRef(0);
  useLayoutEffect(() => {
    if (fromEnd.current > 0)
      log.current?.scrollTo({ top: log.current.scrollHeight - fromEnd.current });
    fromEnd.current = 0;
  }, [messages[0]?.id]);

  return (
    <div
      class="chat-log"
      role="log"
      aria-label={t("Messages")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
      ref={log}
      onScroll={({ currentTarget: box }) => {
        follows.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_DISTANCE_PX;
      }}
    >
      {showEarlier && (
        <button
          type="button"
          class="button"
          onClick={() => {
            fromEnd.current = (log.current?.scrollHeight ?? 0) - (log.current?.scrollTop ?? 0);
            showEarlier();
          }}
        >
          {t("Earlier messages")}
        </button>
      )}
      {messages.length === 0 && <p class="hint">{t("Nobody has said anything yet.")}</p>}
      {messages.map(({ id, player, text, at, spectator }) => (
        <p key={id} class="chat-line" data-own={player.id === me?.id || undefined}>
          <span class="chat-from">
            <Link href={`/p/${player.id}`}>
              <bdi>{playerName(player.name)}</bdi>
            </Link>
            {!player.account && <span> {t("guest")}</span>}
            {spectator && <span> {t("watching")}</span>}{" "}
            <time dateTime={new Date(at).toISOString()}>{formatTime(at)}</time>
            {admin && <RemoveMessage id={id} text={text} />}
          </span>
          <bdi class="chat-text">{text}</bdi>
        </p>
      ))}
    </div>
  );
}

function RemoveMessage({ id, text }: { id: number; text: string }) {
  const remove = async () =>
    void (await api("DELETE", "/admin/messages/{message}", { path: { message: id } }));
  return (
    <DialogButton label={t("Remove")} title={t("Remove this message?")} class="chat-remove">
      <bdi>{text}</bdi>
      <Form button={t("Remove")} danger submit={remove} />
    </DialogButton>
  );
}

function Composer({ room, onSent }: { room: string; onSent(message: ChatMessage): void }) {
  const session = useSession();
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<string | null>(null);
  const busy = useRef(false);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = `${form.get("text")}`;
    if (busy.current || !typed.trim()) return;
    busy.current = true;
    try {
      if (!session.me) await ensurePlayer(session, form);
      onSent(await sendMessage(room, typed));
      // Text that was typed during the request is kept.
      setText((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
      setFailure(null);
    } catch (error) {
      setFailure(errorMessage(error));
    }
    busy.current = false;
  }

  return (
    <form class="chat-form" onSubmit={send}>
      <input
        name="text"
        aria-label={t("Message")}
        placeholder={t("Say something")}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("Send")}
      </button>
      {!session.me && text && (
        <label>
          {t("Chat as")}
          <input name="name" required autocomplete="nickname" placeholder={t("Any name")} />
        </label>
      )}
      <Failure>{failure}</Failure>
    </form>
  );
}
